import { finalScore, myGames } from "../../event/evening";
import type { TableGame } from "../../event/view";
import type { InEvent } from "../../sync/session";
import { remark } from "./remark";
import { MySeason } from "./season/lazily";
import { company } from "./SeatCard";
import { SoFar } from "./SoFar";

/** The rounds so far and the whole night ahead. */
export function MyRounds(props: InEvent & { current?: TableGame }) {
  const { view, current } = props;
  if (view.pairs) return <MySeason {...props} />;
  const games = myGames(view);
  const { plan, closing } = view.snapshot;
  if (!games.length) return null;

  /** Once the night is closed, a late card or a correction does not move these. */
  const counted = (round: number, live?: number) =>
    closing ? (closing.by_round[view.entrant ?? ""]?.[round - 1] ?? undefined) : live;
  const gameRow = (game: TableGame) => {
    const { partner, opponents } = company(view, game);
    const live = finalScore(view, game.key)?.[view.entrant ?? ""];
    const points = counted(game.round, live);
    if (live === undefined && closing && game.round > closing.rounds) return null;
    const leftOut = live !== undefined && live !== points;
    return (
      <tr key={game.key} class={game.key === current?.key ? "me" : ""}>
        <td>{game.round}</td>
        <th scope="row">
          <a href={`/e/${view.id}/score/${game.key}`}>
            {partner ? `with ${partner}` : `against ${opponents}`}
          </a>
          <small>
            {leftOut
              ? `Scored ${live}, which the final standings do not count`
              : remark(view, game)}
          </small>
        </th>
        <td class="number nowrap">
          {points === undefined ? (
            !!game.table && !closing && <span class="quiet">Table {game.table}</span>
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
            const ours = games.filter((game) => game.round === number);
            if (ours.length || !byes?.includes(view.entrant ?? "")) return ours.map(gameRow);
            return (
              <tr key={number}>
                <td>{number}</td>
                <th scope="row">Bye</th>
                <td class="number">
                  <b>{counted(number, view.rulesFor(number).bye_points) || ""}</b>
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
