import type { Schemas } from "../../../api/types";
import type { EventView } from "../../../event/view";
import { nameOf, withFullStop } from "../../../scoring/words";
import { byName, namesOf } from "./places";

type Move = Schemas["SeatMove"];

const changesTable = ({ before, after }: Move) => !before || !after || before.table !== after.table;

function inWords(view: EventView, { before, after }: Move): string {
  if (!after) return "not playing";
  const was = before ? ` (was ${before.table ? `at ${before.table}` : "on a bye"})` : "";
  if (!after.table) return `bye${was}`;
  const company = after.partner ? ` with ${nameOf(view.names, after.partner)}` : ", three players";
  return `table ${after.table}${company}${was}`;
}

/** Round by round, with the first one open. */
export function Moves({ view, moves }: { view: EventView; moves: Move[] }) {
  const rounds = [...new Set(moves.map(({ round }) => round))];
  return rounds.length ? (
    <div class="card seating-moves">
      {rounds.map((round, index) => {
        const all = moves.filter((move) => move.round === round);
        const people = (some: Move[]) =>
          byName(
            view,
            some.map(({ entrant }) => entrant),
          );
        const moving = people(all.filter(changesTable));
        const staying = people(all.filter((move) => !changesTable(move)));
        const count = moving.length === 1 ? "1 player moves" : `${moving.length} players move`;
        return (
          <details key={round} open={!index}>
            <summary>
              Round {round}: {moving.length ? count : "same tables"}
            </summary>
            <ul class="lines">
              {moving.map((id) => (
                <li key={id}>
                  <b>{nameOf(view.names, id)}:</b>{" "}
                  {inWords(
                    view,
                    all.find(({ entrant }) => entrant === id)!,
                  )}
                </li>
              ))}
            </ul>
            {staying.length > 0 && (
              <p class="quiet">Same table, new company: {withFullStop(namesOf(view, staying))}</p>
            )}
          </details>
        );
      })}
    </div>
  ) : null;
}

/** Where each newcomer starts. */
export function FirstSeats(props: { view: EventView; moves: Move[]; people: string[] }) {
  const { view, moves, people } = props;
  const firsts = people.flatMap(
    (id) => moves.find(({ entrant, after }) => entrant === id && after?.table) ?? [],
  );
  return (
    <>
      {firsts.map((move) => (
        <p key={move.entrant} class="card" data-testid="first-seat">
          <b>{nameOf(view.names, move.entrant)}</b> starts in round {move.round}, at{" "}
          <b>{inWords(view, { ...move, before: null })}</b>.
        </p>
      ))}
    </>
  );
}
