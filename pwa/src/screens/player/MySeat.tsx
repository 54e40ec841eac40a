import { Empty } from "../../components/Feedback";
import { currentGame, isKeepingScore, myGames } from "../../event/evening";
import { roundInSentence } from "../../event/rounds";
import { isAhead } from "../../event/season";
import { othersCard } from "../../event/table";
import type { EventView, TableGame } from "../../event/view";
import { nameOf, plural } from "../../scoring/words";
import { type InEvent, useWatching } from "../../sync/session";
import { ByQr } from "./ByQr";
import { Offer } from "./Messages";
import { Moving } from "./moving/lazily";
import { MyRounds } from "./MyRounds";
import { NextWeek } from "./NextWeek";
import { SeatCard } from "./SeatCard";
import { ThisPhone } from "./ThisPhone";
import { Winnings } from "./Winnings";

export function MySeat(props: InEvent) {
  const { session, view } = props;
  const game = view.snapshot.event.closed_at ? undefined : currentGame(view);
  useWatching(session, !game || !view.playedKeys.includes(game.key));
  const passed = view.held.record.passed ?? [];
  const offline = view.held.link === "offline";
  const early =
    game &&
    isAhead(view, game) &&
    !view.playedKeys.some((key) => view.game(key).round === game.round);
  return (
    <>
      <Moving {...props} next={game}>
        {game ? (
          <>
            <SeatCard view={view} game={game} />
            <a class={early ? "button" : "button main"} href={`/e/${view.id}/score/${game.key}`}>
              {early ? "Keep score ahead of time" : invitation(view, game)}
            </a>
            {!isKeepingScore(view) && !early && (
              <button
                class="plain"
                onClick={() => session.remember({ passed: [...passed, game.key] })}
              >
                Played it? Show my next game
              </button>
            )}
          </>
        ) : (
          !view.snapshot.event.closed_at && !view.pairs && <NoSeat view={view} />
        )}
      </Moving>
      {offline && <ByQr view={view} />}
      <Offer view={view} />
      <Winnings {...props} />
      {view.snapshot.series && (
        <NextWeek session={session} publicId={view.snapshot.series.public_id} />
      )}
      <MyRounds {...props} current={game} />
      {!offline && <ByQr view={view} />}
      <ThisPhone {...props} />
    </>
  );
}

function invitation(view: EventView, { key }: TableGame): string {
  const theirs = othersCard(view, key)?.card;
  if (isKeepingScore(view)) return "Back to my card";
  return theirs ? `Follow ${nameOf(view.names, theirs.author)}'s card` : "Keep score";
}

function NoSeat({ view }: { view: EventView }) {
  const { plan, roster } = view.snapshot;
  const status = roster.entrants.find(({ id }) => id === view.entrant)?.status;
  const played = myGames(view);
  const [title, words] = view.snapshot.series?.off
    ? ["No euchre on this date", "This phone will show the next night by itself."]
    : status === "waiting"
      ? ["You're on the waiting list", "This screen changes as soon as a seat opens."]
      : status === "expected"
        ? ["You're on the list", "Check in at the door, and your table appears here."]
        : !played.length
          ? [
              `You're in, ${nameOf(view.names, view.person)}`,
              plan.rounds.length
                ? "You have no table yet. Ask the organizer to seat you."
                : "Your table appears here as soon as the organizer has done the seating.",
            ]
          : [
              "That's all your games",
              `You played ${plural(played.length, "game")}, up to ${roundInSentence(view, played[played.length - 1]!.round)}.`,
            ];
  return (
    <Empty title={title}>
      <p>{words}</p>
    </Empty>
  );
}
