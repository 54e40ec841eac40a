import { useState } from "preact/hooks";
import { Field } from "../../components/Form";
import { hasLetters } from "../../event/search";

type Named = { id: string; name: string; team?: string };

/** A button for each name, with a search box once there are too many to take in. */
export function NameList<Person extends Named>(props: {
  people: Person[];
  label?: string;
  pick(person: Person): unknown;
}) {
  const [search, setSearch] = useState("");
  return (
    <>
      {props.people.length > 16 && (
        <Field
          label={props.label ?? "Find your name"}
          type="search"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <div class="names">
        {props.people
          .filter(({ name }) => hasLetters(name, search))
          .map((person) => (
            <button key={person.id} onClick={() => props.pick(person)}>
              {person.name}{" "}
              {person.team !== undefined && <small>{person.team || "Substitute"}</small>}
            </button>
          ))}
      </div>
    </>
  );
}
