/** A card as everyone at the table sees it: the score, the hands, and who owes the cup. */
import type { Names, Score } from "../../api/types";
import type { Debts } from "../../event/dues";
import { sidePoints } from "../../scoring/game";
import type { Worth } from "../../scoring/tally";
import { coins, handInWords, listed, nameOf, sideName } from "../../scoring/words";
import { lookOf, type Sheet } from "./sheet";

/** Partners' points can differ where a loner scores more than the partner. */
export const apart = (side: string[], points: Worth["points"]) =>
  sidePoints(side, points).includes("/");

export function Scoreboard({ sheet, loner }: { sheet: Sheet; loner?: string }) {
  const { sides, names, tally } = sheet;
  return (
    <div class="scoreboard" role="status" aria-atomic="true" data-testid="score">
      {loner ? (
        <p class="loner">
          <span>{nameOf(names, loner)} goes alone</span> <b>LONER</b>
        </p>
      ) : (
        sides.map((side, at) => (
          <p key={at} class={`side-${at}`}>
            <span>{sideName(names, side)}</span>{" "}
            <b class={apart(side, tally.points) ? "apart" : ""}>{sidePoints(side, tally.points)}</b>
          </p>
        ))
      )}
    </div>
  );
}

/** Who scored a hand, and how much. */
export function gain(sheet: Sheet, { points }: Worth) {
  const scorers = sheet.sides.filter((side) => side.some((entrant) => points[entrant]));
  return {
    points: Math.max(...Object.values(points)),
    who: listed(scorers.map((side) => sideName(sheet.names, side))),
    look: scorers.length === 1 ? lookOf(sheet, scorers[0]![0]!) : scorers.length ? "shared" : "",
  };
}

/** A picture of the game so far. `HandList` says the same in words. */
export function HandStrip({ sheet }: { sheet: Sheet }) {
  const { card, tally, rules } = sheet;
  const left = card.totals
    ? 0
    : Math.max(rules.scoring.hands - tally.hands, Number(!tally.finished));
  return (
    <div class="strip" aria-hidden="true">
      {Array.from({ length: card.start?.hands ?? 0 }, (_, at) => (
        <span key={`before ${at}`}>·</span>
      ))}
      {tally.each.map((worth, at) => {
        const { points, look } = gain(sheet, worth);
        return (
          worth.counts && (
            <span key={at} class={look}>
              {points}
            </span>
          )
        );
      })}
      {Array.from({ length: left }, (_, at) => (
        <span key={`after ${at}`} class={at || tally.finished ? "" : "now"} />
      ))}
    </div>
  );
}

export const owing = (names: Names, fines: Score) =>
  Object.entries(fines)
    .map(([id, cents]) => `${nameOf(names, id)} ${coins(cents)}`)
    .join(", ");

/** In an event, `debts` is what all the table's cards come to, which may not be this card's own. */
export function Cup({ sheet }: { sheet: Sheet & { debts?: Debts } }) {
  const { fines, incomplete } = sheet.debts ?? { fines: sheet.tally.fines };
  const owed = owing(sheet.names, fines);
  return owed || incomplete ? (
    <p class="quiet" data-testid="cup">
      {owed && `Owed to the cup: ${owed}${incomplete ? ". " : ""}`}
      {incomplete && "The fines are incomplete, since some hands are missing."}
    </p>
  ) : null;
}

interface ListProps {
  sheet: Sheet;
  /** Makes each hand a button. */
  onPick?: (index: number) => void;
  /** The number of a hand to point out. */
  marked?: number;
}

export function HandList({ sheet, onPick, marked }: ListProps) {
  const { card, tally, names, rules } = sheet;
  let number = card.start?.hands ?? 0;
  return (
    <ol class="hand-list">
      {card.start && (
        <li class="quiet">
          Taken over at {sheet.sides.map((side) => sidePoints(side, card.start!.points)).join("–")}
        </li>
      )}
      {tally.each.map((worth, index) => {
        const { points, look, who } = gain(sheet, worth);
        number += Number(worth.counts);
        const differs = worth.counts && number === marked;
        const row = (
          <>
            <span class="quiet">{worth.counts ? number : "–"}</span>
            <span class="grow">
              {handInWords(names, rules.scoring, card.hands![index]!)}
              {differs && <b class="bad"> ← differs</b>}
            </span>
            {points > 0 && (
              <b class={`pip ${look}`}>
                +{points}
                <span class="unseen"> for {who}</span>
              </b>
            )}
          </>
        );
        return (
          <li key={index} class={differs ? "marked" : ""}>
            {onPick ? <button onClick={() => onPick(index)}>{row}</button> : <div>{row}</div>}
          </li>
        );
      })}
      {card.totals && <li class="quiet">The final score was entered without its hands.</li>}
    </ol>
  );
}
