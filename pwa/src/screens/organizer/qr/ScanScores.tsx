/** Taking in the scores from one player's phone after another. */
import { useState } from "preact/hooks";
import type { Card } from "../../../api/types";
import { Scanner } from "../../../components/qr/Scanner";
import { keepScanned, type Reasons } from "../../../desk/scanned";
import { deskOf, engine } from "../../../desk/sessions";
import { wallClock } from "../../../event/dates";
import { roundInPlay } from "../../../event/hall";
import { gameName, roundName } from "../../../event/rounds";
import type { EventView } from "../../../event/view";
import { readCardsCode } from "../../../qr/cardsCode";
import { BadCode } from "../../../qr/frames";
import { gameOf } from "../../../scoring/game";
import { isolated, listed, nameOf, plural, scoreLine } from "../../../scoring/words";
import { nightOf, sameNight } from "../../../sync/sameNight";
import { store } from "../../../sync/session";
import { standingOf } from "../games/rulings";
import type { AtDesk } from "../props";

/** One phone's cards, with the reason for each that was refused. */
type Taken = { card: Card; refused: string | null }[];

async function takeCards({ session, view }: AtDesk, contents: unknown): Promise<Taken> {
  const { night, cards } = readCardsCode(contents);
  if (!sameNight(night, nightOf(view.snapshot))) {
    const which = [isolated(night.name), wallClock(night.day)].filter(Boolean).join(", ");
    throw new BadCode(`Those scores are for another event: ${which}.`);
  }
  // Nobody waits for the engine to start. Without it, the server is the first to judge.
  const desk = deskOf(session);
  const judged = desk.able && engine.state() === "ready" && (await desk.ask({ scanned: cards }));
  const refused = judged ? (judged.answer as Reasons) : [];
  const good = cards.filter((_, at) => !refused[at]);
  const clashes = await keepScanned(store, session.syncer, good);
  session.saved();
  return cards.map((card, at) => ({ card, refused: refused[at] ?? clashes[good.indexOf(card)]! }));
}

const authorOf = (taken: Taken) => taken[0]!.card.author;

export function ScanScores(at: AtDesk) {
  const { view } = at;
  const [phones, setPhones] = useState<Taken[]>([]);
  async function take(contents: unknown) {
    const taken = await takeCards(at, contents);
    setPhones((before) => [taken, ...before.filter((each) => authorOf(each) !== authorOf(taken))]);
  }
  return (
    <>
      <Scanner kind="cards" take={take} />
      <div class="stack" role="status">
        {phones[0] ? (
          <Receipt view={view} taken={phones[0]} />
        ) : (
          <p>
            Have each scorekeeper tap <b>Show my scores to the desk</b>, and hold their phone here.
          </p>
        )}
      </div>
      <Missing {...at} />
      <a class="button" href={`/desk/e/${view.id}/paper`}>
        Type in scores
      </a>
      {phones.slice(1).map((taken) => (
        <Receipt key={authorOf(taken)} view={view} taken={taken} />
      ))}
    </>
  );
}

function Receipt({ view, taken }: { view: EventView; taken: Taken }) {
  const named = (card: Card) => gameName(view.unplanned(gameOf(card)));
  const good = taken.filter(({ refused }) => !refused).map(({ card }) => card);
  const author = nameOf(view.names, authorOf(taken));
  function said(card: Card): string {
    const { finished, points } = view.tally(card);
    if (finished) return scoreLine(view.names, gameOf(card).sides, points);
    return card.disputes ? "says that the score is wrong" : "not finished after all";
  }
  return (
    <section class="card stack" data-testid="taken">
      {good.length > 0 && (
        <details>
          <summary>
            <b class="good">
              ✓ Took {plural(good.length, "game")} from {author}
            </b>
          </summary>
          <ul class="lines">
            {good.map((card) => (
              <li key={card.id}>
                {named(card)}: {said(card)}
              </li>
            ))}
          </ul>
        </details>
      )}
      {taken.map(
        ({ card, refused }) =>
          refused && (
            <p key={card.id} class="bad">
              {named(card)} from {author} was not taken. {refused}
            </p>
          ),
      )}
    </section>
  );
}

/** Up to the last round that has a score. Later ones have not been played. */
function Missing(at: AtDesk) {
  const { view } = at;
  const open = view.games.filter(({ key }) => !standingOf(at, key).over);
  const scored = view.games.filter((game) => !open.includes(game) && !view.result(game.key)?.loser);
  const reached = Math.max(roundInPlay(view) ?? 0, ...scored.map(({ round }) => round));
  const rounds = [...new Set(open.map(({ round }) => round))].filter((round) => round <= reached);
  if (!view.games.length) return null;
  return (
    <section class="card stack" data-testid="missing">
      <h2>{open.length ? "Still missing" : "✓ Every score is in"}</h2>
      {rounds.map((round) => {
        const games = open.filter((game) => game.round === round);
        const tables = [...new Set(games.map(({ table }) => `${table}`))];
        return (
          <p key={round}>
            <b>{roundName(view, round)}:</b> {tables.length > 1 ? "tables" : "table"}{" "}
            {listed(tables)}
          </p>
        );
      })}
    </section>
  );
}
