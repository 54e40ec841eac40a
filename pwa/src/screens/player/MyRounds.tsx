import { ordinal, plural } from "../../scoring/words";
import { finalScore, myGames } from "../../state/evening";
import type { Night, Seat } from "../../state/night";
import type { InEvent } from "../../state/session";
import { company } from "./SeatCard";
import { MySeason } from "./season/lazily";

/** The rounds so far and the whole night ahead. */
export function MyRounds(props: InEvent & { current?: Seat }) {
  const { night, current } = props;
  if (night.season) return <MySeason {...props} />;
  const games = myGames(night);
  const { plan, closing } = night.snapshot;
  if (!games.length) return null;

  /** Once the night is closed, a late card or a correction does not move these. */
  const counted = (round: number, live?: number) =>
    closing ? (closing.by_round[night.entrant ?? ""]?.[round - 1] ?? undefined) : live;
  const gameRow = (seat: Seat) => {
    const { partner, opponents } = company(night, seat);
    const live = finalScore(night, seat.key)?.[night.entrant ?? ""];
    const points = counted(seat.round, live);
    if (live === undefined && closing && seat.round > closing.rounds) return null;
    const leftOut = live !== undefined && live !== points;
    return (
      <tr key={seat.key} class={seat.key === current?.key ? "me" : ""}>
        <td>{seat.round}</td>
        <th scope="row">
          <a href={`/e/${night.id}/score/${seat.key}`}>
            {partner ? `with ${partner}` : `against ${opponents}`}
          </a>
          <small>
            {leftOut
              ? `Scored ${live}, which the final standings do not count`
              : remark(night, seat)}
          </small>
        </th>
        <td class="number nowrap">
          {points === undefined ? (
            seat.table && !closing && <span class="quiet">Table {seat.table}</span>
          ) : (
            <b>{points}</b>
          )}
        </td>
      </tr>
    );
  };
  return (
    <section class="card stack">
      <h2>My rounds</h2>
      <table data-testid="rounds">
        <tbody>
          {plan.rounds.map(({ number, byes }) => {
            const ours = games.filter((seat) => seat.round === number);
            if (ours.length || !byes?.includes(night.entrant ?? "")) return ours.map(gameRow);
            return (
              <tr key={number}>
                <td>{number}</td>
                <th scope="row">Bye</th>
                <td class="number">
                  <b>{counted(number, night.rulesFor(number).bye_points) || ""}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <SoFar {...props} />
    </section>
  );
}

/** My place, and the way back from a game that I passed over. */
export function SoFar({ session, night }: InEvent) {
  const { standings, closing } = night.snapshot;
  const { lines } = closing ?? standings;
  const line = lines.find(({ entrant }) => entrant === night.entrant);
  const passed = night.held.record.passed ?? [];
  return (
    <>
      {line && (closing || standings.round > 0) && (
        <p class="row">
          <span>
            {night.snapshot.season?.bracket &&
              (closing ? "Final place: " : "Before the playoffs: ")}
            {line.shared && "Tied "}
            {ordinal(line.rank)} of {lines.length}
          </span>
          <b>
            {night.season ? `${line.games_won} of ${line.games} won` : plural(line.points, "point")}
          </b>
        </p>
      )}
      {!closing && passed.some((key) => !night.result(key)) && (
        <button class="plain" onClick={() => session.remember({ passed: passed.slice(0, -1) })}>
          Go back a game
        </button>
      )}
    </>
  );
}

export function remark(night: Night, { key }: Seat): string {
  const result = night.result(key);
  if (night.hasUnsent(key)) return "Saved on phone";
  if (result?.status === "conflict") return "Scores differ: not counted yet";
  if (result?.held) return "Waiting for the organizer";
  if (!result) return night.playedKeys.includes(key) ? "Begun" : "";
  if (result.status !== "ruled") return "";
  if (result.both) return `Both ${night.season ? "teams" : "sides"} forfeited`;
  return result.loser ? "Forfeit" : result.points ? "Set by the organizer" : "Void";
}
