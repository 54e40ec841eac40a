import { finalScore, myGames } from "../../event/evening";
import type { Seat } from "../../event/view";
import type { InEvent } from "../../sync/session";
import { remark } from "./remark";
import { MySeason } from "./season/lazily";
import { company } from "./SeatCard";
import { SoFar } from "./SoFar";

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
