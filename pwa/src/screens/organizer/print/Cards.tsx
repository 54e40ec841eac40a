/** Each player's or team's own card, several to a page, to cut apart and hand out. */
import { Fitted, FittedText } from "../../../components/Fitted";
import { wallClock } from "../../../event/dates";
import { chunks, evenChunks, hasBye, type Sitting, sittingsByEntrant } from "../../../event/hall";
import { forfeiting, isForfeited } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import type { EventView, TableGame } from "../../../event/view";
import { inClub, listedUnder, listings } from "../../../event/weeks";
import { sideName } from "../../../scoring/words";
import { eventLine, Sheet, Suits } from "./Sheet";

const LINES_ON_A_QUARTER = 10;
const LINES_ON_A_HALF = 22;

interface Line {
  round: number;
  /** None for a bye or a missed round. */
  sitting?: Sitting;
}

export function Cards({ view, entrants }: { view: EventView; entrants: string[] }) {
  const seated = sittingsByEntrant(view);
  const cards = entrants.flatMap((id) => {
    const lines = listings(view).flatMap((listing): Line[] => {
      const mine = seated.get(id) ?? [];
      const here = listedUnder(view, listing, mine).map((each) => ({
        round: each.round,
        sitting: each,
      }));
      const idle = typeof listing === "number" && !mine.some(({ round }) => round === listing);
      return idle && view.round(listing).ranked ? [{ round: listing }, ...here] : here;
    });
    return evenChunks(lines, LINES_ON_A_HALF).map((part) => ({ id, lines: part }));
  });
  const tall = cards.some(({ lines }) => lines.length > LINES_ON_A_QUARTER);
  return chunks(cards, tall ? 2 : 4).map((page, at) => (
    <Sheet key={at} kind={`print-cut ${tall ? "across" : "quarters"}`}>
      {page.map((card, place) => (
        <Card key={place} view={view} {...card} />
      ))}
    </Sheet>
  ));
}

function Card({ view, id, lines }: { view: EventView; id: string; lines: Line[] }) {
  const { pairs, weekly, names, fullNames } = view;
  const matches = view.pairs;
  const boxes = matches ? Math.max(1, ...lines.map((l) => l.sitting?.games.length ?? 0)) : 1;
  return (
    <div class="print-card" data-testid="card">
      <div>
        <h3>
          <Fitted names={pairs ? names : fullNames} who={id} room={13.8} tall={1.5} />
        </h3>
        <p class="print-event">
          <FittedText text={eventLine(view)} room={26} tall={1.6} />
        </p>
      </div>
      <table class="print-grid">
        <thead>
          <tr>
            <th class="tiny">{weekly ? "Wk" : "Rd"}</th>
            <th class="box">Table</th>
            <th class="print-name">{pairs ? "Against" : "Partner"}</th>
            <th class={`box of-${boxes}`} colSpan={boxes}>
              {boxes > 1 ? "Scores" : "Score"}
            </th>
            {!matches && <th class="box">Total</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ round, sitting }, at) => {
            const bye = !sitting && hasBye(view, id, round);
            const scores = sitting?.games.map((game) => scoreIn(view, game, id)) ?? [
              bye && !matches && view.rulesFor(round).bye_points,
            ];
            return (
              <tr key={at}>
                <th scope="row">{roundLabel(view, round)}</th>
                <td class="print-big">{sitting?.table ?? "–"}</td>
                <td class="print-name">
                  {sitting ? (
                    <Company view={view} id={id} sitting={sitting} />
                  ) : (
                    <i>{bye ? "Bye" : "Not playing"}</i>
                  )}
                </td>
                {Array.from({ length: boxes }, (_, box) => (
                  <td key={box}>{scores[box]}</td>
                ))}
                {!matches && <td />}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="print-foot">
        <Suits />
        <b>{matches ? "Games won" : "Final total"}</b>
        <span class="print-total" />
      </div>
    </div>
  );
}

/** A playoff round is P1, P2 and so on. Its name would not fit, so stands under the opponents. */
function roundLabel(view: EventView, round: number) {
  const playoffs = view.snapshot.rounds.rounds.filter(({ stage }) => stage === "bracket");
  const place = playoffs.findIndex(({ number }) => number === round) + 1;
  return place ? `P${place}` : round;
}

function scoreIn(view: EventView, game: TableGame, id: string) {
  const losers = view.pairs ? forfeiting(view, game) : [];
  if (losers.length) return losers.includes(id) ? "L" : "W";
  return view.result(game.key)?.points?.[id];
}

function remarkOn(view: EventView, sitting: Sitting): string {
  if (isForfeited(view, sitting))
    return forfeiting(view, sitting.games[0]!)[1] ? "both forfeited" : "forfeit";
  const moved = inClub(view, sitting);
  if (moved !== undefined) return moved ? `on ${wallClock(moved)}` : "postponed";
  return isPlayoff(view, sitting) ? roundName(view, sitting.round) : "";
}

function Company({ view, id, sitting }: { view: EventView; id: string; sitting: Sitting }) {
  const { names } = view;
  const partner = sitting.sides.find((side) => side.includes(id))!.find((each) => each !== id);
  const others = sitting.sides.filter((side) => !side.includes(id)).flat();
  if (view.pairs) {
    const remark = remarkOn(view, sitting);
    return (
      <>
        <Fitted names={names} who={others} room={10} tall={remark ? 1.3 : 2.2} />
        {remark && <small class="print-against">{remark}</small>}
      </>
    );
  }
  return (
    <>
      <b>
        {partner ? <Fitted names={names} who={partner} room={10.5} tall={1.2} /> : "On your own"}
      </b>
      <small class="print-against">
        <FittedText text={`vs ${sideName(names, others)}`} room={14.5} tall={1.75} />
      </small>
    </>
  );
}
