/** The review list: all that waits for the organizer, each with its likeliest answers. */
import type { Card, Schemas } from "../../../api/types";
import { path } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { REFUSED_COMMAND } from "../../../desk/local";
import { gameName } from "../../../event/rounds";
import type { EventView, TableGame } from "../../../event/view";
import { written } from "../../../scoring/game";
import { handInWords, listed, nameOf, withFullStop } from "../../../scoring/words";
import { closingNeeds, refundNeeds } from "../money/needs";
import { RivalNeed } from "../offline/Rivals";
import { unsaved } from "../paper/drafts";
import type { AtDesk } from "../props";
import { seasonNeeds } from "../season/needs";
import { seatingNeeds } from "../seating/needs";
import { differenceInWords } from "../tally/words";
import { undecided, WhoMoves } from "./Movement";
import { pendingRuling, rule, versions } from "./rulings";

type Flag = Schemas["Flag"];

function gather(at: AtDesk) {
  const open = at.review.flags.filter(({ game }) => !pendingRuling(at, game));
  // On one day, closing is the desk's next action.
  const closing = at.view.weekly ? closingNeeds(at) : [];
  return {
    games: [...new Set(open.map(({ game }) => game))],
    level: undecided(at),
    phones: at.desk.phones.filter(({ accepted }) => !accepted),
    rejected: at.desk.rejected,
    rivals: at.view.snapshot.rivals?.rivals ?? [],
    others: [
      ...seatingNeeds(at),
      ...seasonNeeds(at),
      ...closing,
      ...refundNeeds(at),
      ...paperNeeds(at),
      ...(at.view.snapshot.tally?.differences ?? []).map((each) => ({
        text: differenceInWords(at.view, each),
        action: "Players' cards",
        section: "cards",
      })),
    ],
  };
}

function paperNeeds(at: AtDesk) {
  const beingTyped = path.value.includes("/paper");
  const games = (beingTyped ? [] : unsaved(at.view.id)).map((key) => gameAt(at, key));
  return games.map((game) => ({
    text: `${titleOf(game)}: a paper score was typed here but not saved.`,
    action: "Type in scores",
    section: `paper/${game.round}`,
  }));
}

export const countNeeds = (at: AtDesk) => Object.values(gather(at)).flat().length;

export function gameAt({ view, review }: AtDesk, key: string): TableGame {
  const game = view.game(key);
  return { ...game, table: game.table ?? review.games[key]?.table ?? undefined };
}

export const titleOf = (game: TableGame) =>
  gameName(game) + (game.table ? `, table ${game.table}` : "");

export function Needs(at: AtDesk) {
  const { session, view } = at;
  const { games, level, phones, rejected, rivals, others } = gather(at);
  const count = countNeeds(at);
  if (!count) return null;
  return (
    <section class="card urgent" data-testid="needs">
      <h2>Needs you ({count})</h2>
      <ul class="list">
        {games.map((key) => (
          <GameNeed key={key} {...at} game={gameAt(at, key)} />
        ))}
        {level.map((key) => (
          <li key={key}>
            <WhoMoves {...at} gameKey={key} />
          </li>
        ))}
        {rivals.map((rival) => (
          <RivalNeed key={rival.id} session={session} rival={rival} />
        ))}
        {others.map(({ text, action, section }) => (
          <li key={text} class="stack">
            <p>{text}</p>
            <a class="button" href={`/desk/e/${view.id}/${section}`}>
              {action}
            </a>
          </li>
        ))}
        {phones.map(({ id, person }) => (
          <li key={id} class="stack">
            <p>A second phone has picked the name {withFullStop(nameOf(view.names, person))}</p>
            <div class="choices">
              <ActionButton
                onClick={() =>
                  session.call("PATCH", "phones/{device_id}", {
                    params: { device_id: id },
                    body: { accepted: true },
                  })
                }
              >
                That's fine
              </ActionButton>
              <ActionButton
                onClick={() =>
                  session.call("PATCH", "phones/{device_id}", {
                    params: { device_id: id },
                    body: { revoked: true },
                  })
                }
              >
                Remove that phone
              </ActionButton>
            </div>
          </li>
        ))}
        {rejected.map(({ digest, sender, message }) => (
          <li key={digest || message} class="stack">
            <p>
              {sender !== REFUSED_COMMAND &&
                `${nameOf(view.names, sender)} sent a score that does not count. `}
              {message}
            </p>
            {digest && (
              <ActionButton
                class="plain"
                onClick={() => session.call("DELETE", "rejected/{digest}", { params: { digest } })}
              >
                Dismiss
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function GameNeed(at: AtDesk & { game: TableGame }) {
  const { view, game } = at;
  // Taking one score cannot settle a player who is in two games: one of them has to be voided.
  const double = at.review.flags.some(
    (flag) => flag.game === game.key && flag.concern === "two_games",
  );
  return (
    <li class="stack">
      <p>
        <b>{titleOf(game)}:</b> {concernsOf(at, game.key)}
      </p>
      {!double && (
        <div class="boxes">
          {versions(at, game.key).map(({ card, points }) => (
            <ActionButton
              key={card.id + written(game.sides, points)}
              onClick={() => rule(at, game, { kind: "score", points })}
            >
              {nameOf(view.names, card.author)}'s {written(game.sides, points)}
            </ActionButton>
          ))}
        </div>
      )}
      <a class="button plain" href={`/desk/e/${view.id}/game/${game.key}`}>
        See the cards
      </a>
    </li>
  );
}

export function concernsOf(at: AtDesk, key: string): string {
  const flags = at.review.flags.filter(({ game }) => game === key);
  const differences = (at.view.snapshot.tally?.differences ?? []).filter(
    ({ game }) => game === key,
  );
  return [
    ...flags.map((flag) => explain(at, flag)),
    ...differences.map((each) => differenceInWords(at.view, each)),
  ].join(" ");
}

function explain(at: AtDesk, { concern, game, entrants }: Flag): string {
  const { view, review } = at;
  const file = review.games[game];
  const names = (ids: string[]) => listed([...new Set(ids)].map((id) => nameOf(view.names, id)));
  const barred = (file?.cards ?? []).filter((each) => each.barred).map(({ card }) => card.author);
  if (concern === "unseen_card") return "A card that differs from the ruling came in after it.";
  if (concern === "two_games")
    return `${names(entrants)} cannot be in two games of one round. Void the wrong one.`;
  if (concern === "no_plan") return "These players were never seated together.";
  if (concern === "outsider") return `The card is from ${names(barred)}, who was not at the table.`;
  if (concern === "wrong_rules")
    return `${names(barred)} scored under other rules than this round's.`;
  if (concern === "substitute")
    return `${names(entrants)} played as a substitute with no permission. Allow it under Playoffs, take the score, or rule a forfeit.`;
  if (concern !== "conflict") return "This game waits for your ruling.";

  if ((file?.rulings.length ?? 0) > 1) return "Two organizers ruled differently.";
  const scores = versions(at, game);
  const number = file?.differs_at;
  if (scores.length < 2) {
    const against = (file?.cards ?? []).filter(({ disputing }) => disputing);
    return `${names(against.map(({ card }) => card.author))} says the score is wrong.`;
  }
  if (!number) return "The cards have different final scores.";
  const accounts = scores.map(
    ({ card }) => `On ${nameOf(view.names, card.author)}'s card, ${handAt(view, card, number)}.`,
  );
  return `The scores differ at hand ${number}. ${accounts.join(" ")}`;
}

function handAt(view: EventView, card: Card, number: number): string {
  const { each } = view.tally(card);
  const counted = (card.hands ?? []).filter((_, index) => each[index]?.counts);
  const hand = counted[number - 1 - (card.start?.hands ?? 0)];
  return hand
    ? handInWords(view.names, view.rulesOf(card).scoring, hand)
    : "that hand is not written";
}
