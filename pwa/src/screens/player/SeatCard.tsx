import { isOver, myGames, stillAtTable } from "../../event/evening";
import { gameName } from "../../event/rounds";
import type { EventView, TableGame } from "../../event/view";
import { listed, nameOf, plural } from "../../scoring/words";
import { MatchCard } from "./season/lazily";

export function company(view: EventView, game: TableGame) {
  const named = (ids: string[]) => listed(ids.map((id) => nameOf(view.names, id)));
  const ours = game.sides.find((side) => side.includes(view.entrant ?? "")) ?? [];
  return {
    partner: named(ours.filter((id) => id !== view.person)),
    opponents: named(game.sides.filter((side) => side !== ours).flat()),
  };
}

/** Where to sit, large enough to read at arm's length. */
export function SeatCard({ view, game }: { view: EventView; game: TableGame }) {
  if (view.pairs) return <MatchCard view={view} game={game} />;
  const { partner, opponents } = company(view, game);
  const bye = byeBefore(view, game);
  return (
    <>
      {bye && (
        <p class="notice center">
          <b>You sit out round {bye}</b> and score {plural(view.rulesFor(bye).bye_points, "point")}.
          Then:
        </p>
      )}
      <section class="card center" data-testid="seat">
        <p class="quiet">
          {nameOf(view.names, view.person)} · {gameName(game)} of {view.snapshot.event.rounds}
        </p>
        <h2 class="huge">{game.table ? `Table ${game.table}` : "Your table"}</h2>
        <p class="large">
          {partner ? (
            <>
              with <b>{partner}</b>
            </>
          ) : (
            "Three-player table"
          )}
        </p>
        <p>against {opponents}</p>
        {!view.playedKeys.includes(game.key) && <TableState view={view} game={game} />}
      </section>
    </>
  );
}

/** The same in a few lines, so that Undo stays in sight under a finished game. */
export function NextGame({ view, game }: { view: EventView; game: TableGame }) {
  const { partner, opponents } = company(view, game);
  const bye = byeBefore(view, game);
  return (
    <section class="card center brief" data-testid="seat">
      {bye && <p class="warn">You sit out round {bye}.</p>}
      <h2 class="large">Next: {game.table ? `Table ${game.table}` : "your table"}</h2>
      <p>
        {partner && (
          <>
            with <b>{partner}</b>,{" "}
          </>
        )}
        against {opponents}
      </p>
      {!view.playedKeys.includes(game.key) && <TableState view={view} game={game} />}
    </section>
  );
}

function TableState({ view, game }: { view: EventView; game: TableGame }) {
  const busy = stillAtTable(view, game);
  const [look, words] = !busy
    ? ["good", "● Table is open"]
    : view.held.link === "online"
      ? ["warn", `◌ Round ${busy.round} may still be on`]
      : ["warn", "◌ No signal: see if it is free"];
  return (
    <p class={`table-state ${look}`} role="status">
      <b>{words}</b>
    </p>
  );
}

/** A bye between my last game and this one, until that round's games are in. */
function byeBefore(view: EventView, game: TableGame): number | undefined {
  const round = view.snapshot.plan.rounds.find(({ number }) => number === game.round - 1);
  if (!round?.byes?.includes(view.entrant ?? "")) return undefined;
  if (view.playedKeys.includes(game.key) || myGames(view).some((s) => s.round === round.number))
    return undefined;
  return view.games.some((s) => s.round === round.number && !isOver(view, s.key))
    ? round.number
    : undefined;
}
