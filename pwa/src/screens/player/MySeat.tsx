import { Empty } from "../../components/Feedback";
import { currentGame, isKeepingScore, myGames } from "../../event/evening";
import { isAhead } from "../../event/season";
import { othersCard } from "../../event/table";
import type { Night, Seat } from "../../event/view";
import { nameOf, plural, roundName } from "../../scoring/words";
import { type InEvent, useWatching } from "../../sync/session";
import { Offer } from "./Messages";
import { MyRounds } from "./MyRounds";
import { SeatCard } from "./SeatCard";
import { ThisPhone } from "./ThisPhone";
import { Winnings } from "./Winnings";

export function MySeat(props: InEvent) {
  const { session, night } = props;
  const seat = night.snapshot.event.closed_at ? undefined : currentGame(night);
  useWatching(session, !seat || !night.playedKeys.includes(seat.key));
  const passed = night.held.record.passed ?? [];
  const early =
    seat &&
    isAhead(night, seat) &&
    !night.playedKeys.some((key) => night.seat(key).round === seat.round);
  return (
    <>
      {seat ? (
        <>
          <SeatCard night={night} seat={seat} />
          <a class={early ? "button" : "button main"} href={`/e/${night.id}/score/${seat.key}`}>
            {early ? "Keep score ahead of time" : invitation(night, seat)}
          </a>
          {!isKeepingScore(night) && !early && (
            <button
              class="plain"
              onClick={() => session.remember({ passed: [...passed, seat.key] })}
            >
              Played it? Show my next game
            </button>
          )}
        </>
      ) : (
        !night.snapshot.event.closed_at && !night.season && <NoSeat night={night} />
      )}
      <Offer night={night} />
      <Winnings {...props} />
      <MyRounds {...props} current={seat} />
      <ThisPhone {...props} />
    </>
  );
}

function invitation(night: Night, { key }: Seat): string {
  const theirs = othersCard(night, key)?.card;
  if (isKeepingScore(night)) return "Back to my card";
  return theirs ? `Follow ${nameOf(night.names, theirs.author)}'s card` : "Keep score";
}

function NoSeat({ night }: { night: Night }) {
  const { plan, roster } = night.snapshot;
  const status = roster.entrants.find(({ id }) => id === night.entrant)?.status;
  const played = myGames(night);
  const [title, words] =
    status === "waiting"
      ? ["You're on the waiting list", "This screen changes as soon as a seat opens."]
      : status === "expected"
        ? ["You're signed up", "Check in at the door, and your table appears here."]
        : !played.length
          ? [
              `You're in, ${nameOf(night.names, night.person)}`,
              plan.rounds.length
                ? "You have no table yet. Ask the organizer to seat you."
                : "Your table appears here as soon as the organizer has done the seating.",
            ]
          : [
              "That's all your games",
              `You played ${plural(played.length, "game")}, up to ${roundName(played[played.length - 1]!.round, false).toLowerCase()}.`,
            ];
  return (
    <Empty title={title}>
      <p>{words}</p>
    </Empty>
  );
}
