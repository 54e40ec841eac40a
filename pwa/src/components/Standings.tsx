import { isPlayoff, roundInSentence } from "../event/rounds";
import type { EventView } from "../event/view";
import { dollars, nameOf, plural } from "../scoring/words";
import { Empty } from "./Feedback";

export const TIE_BREAKS: Record<string, string> = {
  points: "points scored",
  average: "points a round",
  games_won: "games won",
  matches_won: "matches won",
  head_to_head: "wins among those tied",
  difference: "point difference",
  points_against: "fewest points against",
  loners_made: "loners made",
  coin_toss: "coin toss",
};

export const SHARE = "share of games won";

const FIGURES: Record<string, string> = {
  average: "Average",
  matches_won: "Matches",
  difference: "Diff.",
  points_against: "Against",
  loners_made: "Loners",
};

interface Props {
  view: EventView;
  /** Where a name leads. */
  linkTo?: (entrant: string) => string;
}

export function Standings({ view, linkTo }: Props) {
  const { standings, closing } = view.snapshot;
  // A late card moves the live standings. Only closing again moves the final ones.
  const { cup_cents, lines, adjustments } = closing ?? standings;
  const round = closing?.rounds ?? standings.round;
  const waiting = closing ? 0 : standings.waiting;
  if (!round) {
    return (
      <Empty title="No scores yet">
        <p>The standings appear when the first game is finished and synced.</p>
      </Empty>
    );
  }
  const { sets } = view.snapshot.rules;
  const first = closing?.ranked_by ?? sets[sets.length - 1]!.ranking[0]!;
  const byWins = view.has("round_robin") || first === "games_won";
  const figured = lines.some(({ figure }) => figure);
  const { ties, withdrawn } = view.snapshot.season ?? {};
  const shares = view.snapshot.shares?.won;
  const byShare = shares && first === "games_won";
  const tieBreak = ({ entrant, settled_by }: (typeof lines)[number]) =>
    shares && settled_by === "games_won"
      ? `Tie-break: ${SHARE} (${shares[entrant]})`
      : settled_by && `Tie-break: ${TIE_BREAKS[settled_by]}`;
  const tied = closing ? [] : lines.filter(({ entrant }) => ties?.[entrant]);
  const when = `${waiting ? "During" : "After"} ${roundInSentence(view, round)}`;
  const facts = [
    closing && isPlayoff(view, { round }) ? "Placed by the playoffs" : when,
    closing?.games_unsettled && `${plural(closing.games_unsettled, "game")} not counted`,
    waiting && `${plural(waiting, "game")} still to count`,
    cup_cents && `euchre cup ${dollars(cup_cents)}`,
    first !== (byWins ? "games_won" : "points") && `ranked by ${TIE_BREAKS[first]}`,
    byShare && `ranked by ${SHARE}`,
    view.held.link !== "online" && "as last synced",
  ];
  return (
    <>
      {closing && <h2>{closing.number > 1 ? "Final, corrected" : "Final"}</h2>}
      <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      <div class="card">
        <table class="standings">
          <thead class={byWins || figured ? "" : "unseen"}>
            <tr>
              <th>Place</th>
              <th>{view.pairs ? "Team" : "Player"}</th>
              <th>{figured ? FIGURES[first] : byWins ? "Won" : "Moved"}</th>
              <th class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ entrant, rank, shared, move, points, games, games_won, figure }, at) => (
              <tr key={entrant} class={entrant === view.entrant ? "me" : ""}>
                <td>{`${rank}${shared ? "=" : ""}`}</td>
                <th scope="row">
                  {linkTo ? (
                    <a href={linkTo(entrant)}>{nameOf(view.names, entrant)}</a>
                  ) : (
                    nameOf(view.names, entrant)
                  )}
                  <small>{withdrawn?.[entrant] ? "Withdrew" : tieBreak(lines[at]!)}</small>
                </th>
                <td class={byWins || figured ? "nowrap" : move > 0 ? "nowrap good" : "nowrap bad"}>
                  {figured ? (
                    <b>{figure}</b>
                  ) : byShare ? (
                    <>
                      <b>{shares[entrant]}</b> <small>{`${games_won} of ${games}`}</small>
                    </>
                  ) : byWins ? (
                    `${games_won} of ${games}`
                  ) : (
                    !!move && (
                      <span
                        role="img"
                        aria-label={`${move > 0 ? "Up" : "Down"} ${Math.abs(move)}`}
                      >{`${move > 0 ? "▲" : "▼"} ${Math.abs(move)}`}</span>
                    )
                  )}
                </td>
                <td class="number">
                  <b>{points}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {tied.length > 0 && (
        <details>
          <summary>How each tie was settled</summary>
          <ul class="lines">
            {tied.map(({ entrant }) => (
              <li key={entrant}>
                <b>{nameOf(view.names, entrant)}:</b> {ties![entrant]}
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
