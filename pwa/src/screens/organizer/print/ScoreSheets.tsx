/** The paper that a table scores on, with the lines and columns that the rules in force need. */
import { roundWord } from "../../../api/formats";
import type { RuleSet, Scoring } from "../../../api/types";
import { Fitted, FittedText } from "../../../components/Fitted";
import { chunks, type Sitting } from "../../../event/hall";
import { membersIn } from "../../../event/memberships";
import type { EventView } from "../../../event/view";
import { inClub, roundTitle } from "../../../event/weeks";
import { coins, nameOf } from "../../../scoring/words";
import { eventLine, Sheet } from "./Sheet";

const HANDS_ON_A_HALF = 12;
const HANDS_TO_A_BELL = 20;

/** A sitting with no games is a spare sheet, whose round, table and names are written in. */
export function spareSitting(view: EventView, round: number): Sitting {
  const side = view.pairs ? [""] : ["", ""];
  return { round, sides: [side, side], games: [] };
}

/** The most hands that a game can take. To a target, every side may stop one point short. */
function handsOf({ hands, target, max_hands }: Scoring, sides: number): number {
  const limits = [hands, target && sides * (target - 1) + 1].filter(Boolean);
  return Math.min(max_hands, ...(limits.length ? limits : [HANDS_TO_A_BELL]));
}

const hasFines = ({ rows, redeals }: Scoring) =>
  Object.values(rows).some((row) => row.actor_fine || row.partner_fine) ||
  Object.values(redeals).some((row) => row.dealer_fine);

const GAMES_ON_A_SHEET = 3;

function gamesOn(view: EventView, { games }: Sitting): number[] {
  const spare = [1, 2, 3].slice(0, view.pairs ? view.format.play?.games : 1);
  return games.length ? games.map(({ number }) => number) : spare;
}

export function ScoreSheets({ view, sittings }: { view: EventView; sittings: Sitting[] }) {
  const whole = sittings.some(
    (each) =>
      gamesOn(view, each).length > 1 ||
      handsOf(view.rulesFor(each.round).scoring, each.sides.length) > HANDS_ON_A_HALF,
  );
  const sheets = sittings.flatMap((each) =>
    each.games.length
      ? chunks(each.games, GAMES_ON_A_SHEET).map((games) => ({ ...each, games }))
      : [each],
  );
  return chunks(sheets, whole ? 1 : 2).map((page, at) => (
    <Sheet key={at} kind={`print-cut ${whole ? "whole" : "down"}`}>
      {page.map((sitting, place) => (
        <ScoreSheet key={place} view={view} sitting={sitting} />
      ))}
    </Sheet>
  ));
}

function ScoreSheet({ view, sitting }: { view: EventView; sitting: Sitting }) {
  const { round, table, sides, games } = sitting;
  const rules = view.rulesFor(round);
  const numbers = gamesOn(view, sitting);
  const spare = !games.length;
  const when = spare
    ? `${roundWord(view.format)} _____`
    : roundTitle(view, round, inClub(view, sitting));
  return (
    <div class="print-score" data-testid="score-sheet">
      <div class="print-score-top">
        <h3>
          Table {table ?? "_____"} <span>· {when}</span>
        </h3>
        <p class="print-event">
          <FittedText text={eventLine(view)} room={20} tall={2} />
        </p>
      </div>
      {view.pairs && (
        <div class="print-teams">
          {sides.map(([team = ""], at) => (
            <div key={at}>
              <b>{"AB"[at]}</b>
              <div>
                {team && <Fitted names={view.names} who={team} room={15} tall={2} />}
                <small>
                  {team &&
                    membersIn(view, team, round)
                      .map((id) => nameOf(view.fullNames, id))
                      .join(" & ")}
                </small>
                <small class="print-blank">Substitute</small>
              </div>
            </div>
          ))}
        </div>
      )}
      <div class="print-games">
        {numbers.map((number) => (
          <Hands key={number} {...{ view, rules, sides, number }} narrow={numbers.length > 1} />
        ))}
      </div>
      <p class="print-key">{reminder(rules, sides.length === 3, view.pairs)}</p>
      <div class="print-signed">
        <small class="print-blank">Kept by</small>
        <small class="print-blank">Checked by</small>
      </div>
    </div>
  );
}

interface HandsProps {
  view: EventView;
  rules: RuleSet;
  sides: string[][];
  number: number;
  narrow: boolean;
}

function Hands({ view, rules: { scoring }, sides, number, narrow }: HandsProps) {
  const apart = Object.values(scoring.rows).some((row) => row.actor !== row.partner);
  const columns = apart ? sides.flat().map((id) => [id]) : sides;
  const before = narrow ? ["Maker"] : ["Dealer", "Maker"];
  const ticks = [
    "Alone",
    ...(scoring.rows["euchred.defended"] && !narrow && sides.length < 3 ? ["Defended alone"] : []),
  ];
  const fines = hasFines(scoring);
  const room = (ticks.length > 1 ? 20 : 24) / columns.length - 0.8;
  const blanks = [...columns, ...(fines ? [[]] : [])].map((_, at) => <td key={at} />);
  return (
    <table class={`print-grid print-hands ${narrow ? "narrow" : ""}`}>
      {view.pairs && <caption>Game {number}</caption>}
      <thead>
        <tr>
          <th class="tiny">{narrow ? "#" : "Hand"}</th>
          {before.map((word) => (
            <th key={word} class="who">
              {word}
            </th>
          ))}
          {ticks.map((word) => (
            <th key={word} class="tick">
              {word}
            </th>
          ))}
          {columns.map((column, at) => (
            <th key={at} class="print-side">
              {view.pairs
                ? "AB"[at]
                : column.map(
                    (id) =>
                      id && (
                        <Fitted
                          key={id}
                          names={view.names}
                          who={id}
                          room={room}
                          tall={3.6 / column.length}
                        />
                      ),
                  )}
            </th>
          ))}
          {fines && <th class="who">Fines</th>}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: handsOf(scoring, sides.length) }, (_, hand) => (
          <tr key={hand}>
            <th scope="row">{hand + 1}</th>
            {before.map((word) => (
              <td key={word} />
            ))}
            {ticks.map((word) => (
              <td key={word}>
                <span class="print-tick" />
              </td>
            ))}
            {blanks}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th colSpan={1 + before.length + ticks.length}>Total</th>
          {blanks}
        </tr>
      </tfoot>
    </table>
  );
}

/** The points and fines in a line or two, from the same table that the pad scores with. */
function reminder({ scoring, minutes }: RuleSet, three: boolean, pairs: boolean): string {
  const { rows, redeals, hands, target } = scoring;
  const worth = (words: string, kind: string) => {
    const row = rows[kind];
    if (!row) return "";
    const split = !three && !pairs && row.actor !== row.partner;
    const points = split ? `${row.actor} (partner ${row.partner})` : row.actor || row.others;
    const each = row.partner_fine && !three ? " each" : "";
    const fine = row.actor_fine ? `, fine ${coins(row.actor_fine)}${each}` : "";
    return `${words} ${points}${row.others ? " against" : ""}${fine}`;
  };
  const misdeal = Math.max(...Object.values(redeals).map((row) => row.dealer_fine));
  const ends = [
    hands && `after ${hands} hands`,
    target && `at ${target}`,
    minutes && `at the bell`,
  ];
  return [
    three && "Three players: the maker plays the other two, and each scores singly",
    `Ends ${ends.filter(Boolean).join(" or ")}`,
    worth("Made", "made"),
    rows["made.alone"]?.actor !== rows.made?.actor && worth("Made alone", "made.alone"),
    worth("All five", "march"),
    worth("All five alone", "march.alone"),
    worth("Euchred", "euchred"),
    worth("Euchred alone", "euchred.alone"),
    !three && worth("Euchred by a lone defender", "euchred.defended"),
    worth("Renege", "renege"),
    worth("Renege in a loner", "renege.alone"),
    misdeal > 0 && `Misdeal, fine ${coins(misdeal)}`,
  ]
    .filter(Boolean)
    .map((part) => (part as string).replace(/ (?=\d|\$)/g, "\u00a0"))
    .join(" · ");
}
