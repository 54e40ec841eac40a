import { Trophy } from "lucide-preact";
import type { Schemas } from "../api/types";
import { hasPlace, placeOf, rankingOf, SHARE, TIE_BREAKS } from "../event/ranking";
import { isPlayoff, roundInSentence } from "../event/rounds";
import { bracketWord } from "../event/traits";
import type { EventView } from "../event/view";
import { dollars, listed, nameOf, plural } from "../scoring/words";
import { Empty } from "./Feedback";
import "./standings.css";

const FIGURES: Record<string, string> = {
  average: "Average",
  matches_won: "Matches",
  difference: "Diff.",
  points_against: "Against",
  loners_made: "Loners",
};

type Line = Schemas["Line"];

interface Props {
  view: EventView;
  /** Where a name leads. */
  linkTo?: (entrant: string) => string;
}

export function Standings({ view, linkTo }: Props) {
  const { standings, closing, season } = view.snapshot;
  const { lines, adjustments, won, measure, shares, byWins, cupCents, when, waiting } =
    rankingOf(view);
  if (!lines.length) {
    return (
      <Empty title="No scores yet">
        <p>
          {view.format.stages[0] !== "bracket"
            ? "The standings appear when the first game is finished and synced."
            : "The bracket decides the places. They appear here at the end."}
        </p>
      </Empty>
    );
  }
  const figured = lines.some(({ figure }) => figure);
  const byShare = shares && measure === "games_won";
  const moves = !closing && !figured && !byWins && lines.some(({ move }) => move);
  const prizes = !!closing?.prizes.length;
  const tieBreak = ({ entrant, settled_by }: Line) =>
    shares && settled_by === "games_won"
      ? `Tie-break: ${SHARE} (${shares[entrant]})`
      : settled_by && `Tie-break: ${TIE_BREAKS[settled_by]}`;
  const tied = closing ? [] : lines.filter(({ entrant }) => season?.ties?.[entrant]);
  const last = closing && { round: closing.rounds };
  const facts = [
    when,
    last &&
      (isPlayoff(view, last)
        ? `placed by the ${bracketWord(view)}${view.format.stages[1] ? ", with the figures from before" : ""}`
        : `after ${roundInSentence(view, last.round)}`),
    waiting,
    moves && standings.moved_in && `arrows are for ${roundInSentence(view, standings.moved_in)}`,
    cupCents && `euchre cup ${dollars(cupCents)}`,
    measure !== (byWins ? "games_won" : "points") && `ranked by ${TIE_BREAKS[measure]}`,
    byShare && `ranked by ${SHARE}`,
    view.held.link !== "online" &&
      !view.phoneOnly &&
      (view.held.record.local ? "as known on this phone" : "as last synced"),
  ];
  function measured({ entrant, figure, games, games_won }: Line) {
    if (figured) return <b>{figure}</b>;
    const record = `${games_won} of ${games}`;
    return byShare ? (
      <>
        <b>{shares[entrant]}</b> <small>{record}</small>
      </>
    ) : (
      record
    );
  }
  return (
    <>
      {closing && <Winner view={view} />}
      <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      <div class="card">
        <table class="standings">
          <thead>
            <tr>
              <th>Place</th>
              <th>{view.pairs ? "Team" : "Player"}</th>
              {(figured || byWins) && <th>{figured ? FIGURES[measure] : "Won"}</th>}
              <th class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {lines.flatMap((line, at) => {
              const { entrant, move, pool } = line;
              const name = nameOf(view.names, entrant);
              return [
                pool !== lines[at - 1]?.pool && (
                  <tr key={pool}>
                    <th colSpan={4} scope="rowgroup">
                      {pool}
                    </th>
                  </tr>
                ),
                <tr key={entrant} class={entrant === view.entrant ? "me" : ""}>
                  <td class="nowrap">
                    {placeOf(line)} {moves && !!move && <Move places={move} />}
                  </td>
                  <th scope="row">
                    {linkTo ? <a href={linkTo(entrant)}>{name}</a> : name}
                    <small>{season?.withdrawn?.[entrant] ? "Withdrew" : tieBreak(line)}</small>
                    {prizes && won(entrant) > 0 && <b class="good">Won {dollars(won(entrant))}</b>}
                  </th>
                  {(figured || byWins) && <td class="standings-record">{measured(line)}</td>}
                  <td class="number">
                    <b class="points">{line.points}</b>
                  </td>
                </tr>,
              ];
            })}
          </tbody>
        </table>
      </div>
      {tied.length > 0 && (
        <details>
          <summary>How each tie was settled</summary>
          <ul class="lines">
            {tied.map(({ entrant }) => (
              <li key={entrant}>
                <b>{nameOf(view.names, entrant)}:</b> {season?.ties?.[entrant]}
              </li>
            ))}
          </ul>
        </details>
      )}
      {adjustments.map(({ entrant, points, reason }, at) => (
        <p key={at} class="quiet">
          {nameOf(view.names, entrant)}: {points > 0 ? `+${points}` : points} from the organizer.{" "}
          {reason}
        </p>
      ))}
    </>
  );
}

function Move({ places }: { places: number }) {
  const [look, word, arrow] = places > 0 ? ["good", "Up", "▲"] : ["bad", "Down", "▼"];
  return (
    <small class={look} role="img" aria-label={`${word} ${Math.abs(places)}`}>
      {arrow} {Math.abs(places)}
    </small>
  );
}

function Winner({ view }: { view: EventView }) {
  const { lines, won } = rankingOf(view);
  const winners = lines.filter((line) => line.rank === 1 && hasPlace(line));
  if (!winners.length) return null;
  const amounts = new Set(winners.map(({ entrant }) => won(entrant)));
  const [cents] = amounts;
  const facts = [
    !view.pairs && plural(winners[0]!.points, "point"),
    amounts.size === 1 && cents && `${dollars(cents)}${winners.length > 1 ? " each" : ""}`,
  ];
  return (
    <section class="winner" data-testid="winner">
      <Trophy />
      <h2>
        <small>
          {winners.length > 1 ? "Tied for first" : view.pairs ? "Champions" : "The night's winner"}
        </small>{" "}
        {listed(winners.map(({ entrant }) => nameOf(view.fullNames, entrant)))}
      </h2>
      <p>{facts.filter(Boolean).join(" · ")}</p>
    </section>
  );
}
