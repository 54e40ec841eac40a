/** What the desk does where no seating says who sits together. */
import { ActionButton } from "../../../components/Form";
import { gameName } from "../../../event/rounds";
import type { EventView } from "../../../event/view";
import { nameOf, plural, sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { pendingRuling, rule } from "./rulings";

/** The keys of games with no winner, where nobody has said who moves up. */
export const undecided = (at: AtDesk) =>
  at.view.snapshot.event.closed_at
    ? []
    : (at.view.snapshot.movement?.undecided ?? []).filter((key) => !pendingRuling(at, key)?.moves);

/** Whether more games are to come than the plan can show yet. */
export function gamesToCome(view: EventView): boolean {
  const { movement, plan, board } = view.snapshot;
  if (!view.has("sit_anywhere")) return plan.rounds.some(({ waiting }) => waiting);
  const last = plan.rounds[plan.rounds.length - 1];
  const behind = Object.keys(movement!.behind).length;
  const inPlay = Object.values(board?.games ?? {}).some(({ hands }) => hands);
  return !last?.fixtures.length || behind > 3 || inPlay;
}

export function WhoMoves(at: AtDesk & { gameKey: string }) {
  const { view, review, gameKey } = at;
  const game = view.game(gameKey);
  const {
    kind = "score",
    loser,
    both,
    keeps_fines,
    override,
    reason = "",
  } = review.games[gameKey]?.rulings[0]?.ruling ?? {};
  const { points } = view.result(gameKey) ?? {};
  const same = { points, loser, both, keeps_fines, override, reason };
  const asItIs = kind === "reopen" ? { kind: "score" as const, points } : { kind, ...same };
  return (
    <div class="stack" data-testid="who-moves">
      <p>
        <b>
          {gameName(game)}, table {game.table}
        </b>{" "}
        has no winner. Who moves up?
      </p>
      <div class="boxes">
        {game.sides.map((side) => (
          <ActionButton
            key={side.join()}
            onClick={() => rule(at, game, { ...asItIs, moves: side[0] })}
          >
            {sideName(view.names, side)}
          </ActionButton>
        ))}
      </div>
    </div>
  );
}

export function ShortOfGames({ view }: AtDesk) {
  const behind = Object.entries(view.snapshot.movement?.behind ?? {})
    .map(([id, games]) => ({ id, games, name: nameOf(view.names, id) }))
    .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name));
  if (!behind.length || view.snapshot.closing) return null;
  return (
    <details class="card" data-testid="short" open={behind.length < 8}>
      <summary>{plural(behind.length, "player")} short of games</summary>
      <ul class="list">
        {behind.map(({ id, name, games }) => (
          <li key={id} class="row">
            {name} <b class="nowrap">{games} behind</b>
          </li>
        ))}
      </ul>
    </details>
  );
}
