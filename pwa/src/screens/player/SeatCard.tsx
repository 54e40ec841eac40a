import { isOver, myGames, stillAtTable } from "../../event/evening";
import type { Night, Seat } from "../../event/view";
import { gameName, listed, nameOf, plural } from "../../scoring/words";
import { MatchCard } from "./season/MatchCard";

export function company(night: Night, seat: Seat) {
  const named = (ids: string[]) => listed(ids.map((id) => nameOf(night.names, id)));
  const ours = seat.sides.find((side) => side.includes(night.entrant ?? "")) ?? [];
  return {
    partner: named(ours.filter((id) => id !== night.person)),
    opponents: named(seat.sides.filter((side) => side !== ours).flat()),
  };
}

/** Where to sit, large enough to read at arm's length. */
export function SeatCard({ night, seat }: { night: Night; seat: Seat }) {
  if (night.season) return <MatchCard night={night} seat={seat} />;
  const { partner, opponents } = company(night, seat);
  const bye = byeBefore(night, seat);
  return (
    <>
      {bye && (
        <p class="notice center">
          <b>You sit out round {bye}</b> and score {plural(night.rulesFor(bye).bye_points, "point")}
          . Then:
        </p>
      )}
      <section class="card center" data-testid="seat">
        <p class="quiet">
          {nameOf(night.names, night.person)} · {gameName(seat)} of {night.snapshot.event.rounds}
        </p>
        <h2 class="huge">{seat.table ? `Table ${seat.table}` : "Your table"}</h2>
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
        {!night.playedKeys.includes(seat.key) && <TableState night={night} seat={seat} />}
      </section>
    </>
  );
}

/** The same in a few lines, so that Undo stays in sight under a finished game. */
export function NextSeat({ night, seat }: { night: Night; seat: Seat }) {
  const { partner, opponents } = company(night, seat);
  const bye = byeBefore(night, seat);
  return (
    <section class="card center brief" data-testid="seat">
      {bye && <p class="warn">You sit out round {bye}.</p>}
      <h2 class="large">Next: {seat.table ? `Table ${seat.table}` : "your table"}</h2>
      <p>
        {partner && (
          <>
            with <b>{partner}</b>,{" "}
          </>
        )}
        against {opponents}
      </p>
      {!night.playedKeys.includes(seat.key) && <TableState night={night} seat={seat} />}
    </section>
  );
}

function TableState({ night, seat }: { night: Night; seat: Seat }) {
  const busy = stillAtTable(night, seat);
  const [look, words] = !busy
    ? ["good", "● Table is open"]
    : night.held.link === "online"
      ? ["warn", `◌ Round ${busy.round} may still be on`]
      : ["warn", "◌ No signal: see if it is free"];
  return (
    <p class={`table-state ${look}`} role="status">
      <b>{words}</b>
    </p>
  );
}

/** A bye between my last game and this one, until that round's games are in. */
function byeBefore(night: Night, seat: Seat): number | undefined {
  const round = night.snapshot.plan.rounds.find(({ number }) => number === seat.round - 1);
  if (!round?.byes?.includes(night.entrant ?? "")) return undefined;
  if (night.playedKeys.includes(seat.key) || myGames(night).some((s) => s.round === round.number))
    return undefined;
  return night.seats.some((s) => s.round === round.number && !isOver(night, s.key))
    ? round.number
    : undefined;
}
