import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { plural } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { doorList } from "./list";

type Name = Schemas["PreviewedName"];

const REMARKS: Record<Name["kind"], (each: Name) => string> = {
  new: () => "New to the club",
  regular: ({ typed, name }) =>
    typed.toLowerCase() === name.toLowerCase() ? "" : `Goes in as ${name}`,
  repeated: ({ name }) => `Listed again, so goes in as ${name}`,
  already_in: ({ typed }) => `Already on the list. Mark this if it is another ${typed}.`,
  banned: () => "Banned from the club, so left out",
};

interface Props extends AtDesk {
  preview: Schemas["RosterPreview"];
  done(players: Schemas["Player"][]): void;
  back(): void;
}

export function RosterPreview({ session, view, preview: { players, notes }, done, back }: Props) {
  const [marked, setMarked] = useState(() =>
    players.map(({ kind }) => kind !== "already_in" && kind !== "banned"),
  );
  const action = useAction();
  const { door, playing, expected } = doorList(view);
  const chosen = players.filter((_, at) => marked[at]);
  const needing = chosen.filter(({ has_seat }) => !has_seat).length;
  const over = needing - door.seats_left;
  const taken = playing.length + expected.filter((id) => door.reserved.includes(id)).length;
  const anyKnown = players.some(({ kind }) => kind === "regular");
  const add = (lift_cap: boolean) =>
    action.run(async () => {
      const names = chosen.map(({ typed }) => typed);
      done(await session.call("POST", "players", { body: { names, lift_cap } }));
    });
  return (
    <>
      <h2>Check the list</h2>
      <p>
        {plural(players.length, "name")} found, and nothing is saved yet. Unmark anyone who should
        not be added, then add the rest at the end of the list.
      </p>
      {notes.length > 0 && (
        <section class="notice stack">
          <h3>How it was read</h3>
          <ul class="lines">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </section>
      )}
      <ul class="card list door-list">
        {players.map((each, at) => (
          <li key={at}>
            <label class="check">
              <input
                type="checkbox"
                checked={marked[at]}
                disabled={each.kind === "banned"}
                onChange={() => setMarked(marked.map((was, index) => was !== (index === at)))}
              />
              <span>
                {each.typed}{" "}
                <small>{(anyKnown || each.kind !== "new") && REMARKS[each.kind](each)}</small>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <Problem>{action.error}</Problem>
      {over > 0 && (
        <>
          <p class="notice">
            That is {over} more than the maximum of {door.cap} has room for.
          </p>
          <button class="main" aria-disabled={action.busy} onClick={() => add(true)}>
            Raise the maximum to {taken + needing} and add {chosen.length > 1 ? "them all" : "them"}
          </button>
        </>
      )}
      {chosen.length > 0 && (
        <button
          class={over > 0 ? "" : "main"}
          aria-disabled={action.busy}
          onClick={() => add(false)}
        >
          {over > 0
            ? `Keep the maximum: ${over < chosen.length ? `the last ${over}` : "they"} will wait`
            : `Add ${plural(chosen.length, "name")}`}
        </button>
      )}
      <button class="plain" onClick={back}>
        Go back
      </button>
    </>
  );
}
