/** Renaming and merging, which are reached from the door list and from the club's people. */
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import { Refusal } from "../../../api/network";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton, Field, Form, Labelled } from "../../../components/Form";

interface Named {
  id: string;
  name: string;
}

interface Props {
  person: Named;
  done(): unknown;
}

/** `knownAs` is the short name that they have in the event on the screen. */
export function Rename({ person, done, knownAs }: Props & { knownAs?: string }) {
  const people = useLoad(() => call("GET", "people"));
  const form = (stored?: Schemas["ClubPerson"]) => (
    <Form
      submit="Rename"
      onSubmit={({ name, short_name }) =>
        call("PATCH", "people/{person_id}", {
          params: { person_id: person.id },
          body: { name, short_name },
        }).then(done)
      }
    >
      <Field
        label="Name"
        hint="An initial tells two Bobs apart. The name changes in every event."
        name="name"
        defaultValue={(stored ?? person).name}
        maxLength={60}
        autoComplete="off"
        required
      />
      <Field
        label="Short name"
        hint="For phones, cards and the TV. Leave it empty and Upcard makes one."
        name="short_name"
        defaultValue={stored?.short_name}
        placeholder={stored?.short_name ? undefined : knownAs}
        maxLength={20}
        autoComplete="off"
      />
    </Form>
  );
  return (
    <section class="card">
      <Waiting on={people}>{(all) => form(all.find(({ id }) => id === person.id))}</Waiting>
    </section>
  );
}

interface MergeProps extends Props {
  /** Where an entry that has a seat tonight is dropped. */
  dropLink?(id: string): string | undefined;
}

export function Merge({ person, done, dropLink }: MergeProps) {
  const people = useLoad(() => call("GET", "people"));
  const [otherId, setOtherId] = useState("");
  const [bothSeated, setBothSeated] = useState(false);
  const other = people.data?.find(({ id }) => id === otherId);

  async function merge(gone: Named, kept: Named) {
    try {
      await call("POST", "people/{person_id}/merge", {
        params: { person_id: gone.id },
        body: { into: kept.id },
      });
    } catch (error) {
      setBothSeated(error instanceof Refusal && error.code === "both_seated");
      throw error;
    }
    await done();
  }

  const choices = (all: Schemas["ClubPerson"][]) => (
    <Labelled label={`${person.name} is the same person as`}>
      {(attributes) => (
        <select
          {...attributes}
          value={otherId}
          onChange={(event) => {
            setOtherId(event.currentTarget.value);
            setBothSeated(false);
          }}
        >
          <option value="">Choose…</option>
          {all
            .filter(({ id, erased }) => id !== person.id && !erased)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      )}
    </Labelled>
  );
  return (
    <details class="card door-fold">
      <summary>Entered twice? Merge</summary>
      <div class="stack">
        <Waiting on={people}>{choices}</Waiting>
        {other && (
          <div key={other.id} class="stack">
            <p>The scores and phones of both go under one name. This cannot be undone.</p>
            <ActionButton onClick={() => merge(person, other)}>Merge as {other.name}</ActionButton>
            <ActionButton onClick={() => merge(other, person)}>Merge as {person.name}</ActionButton>
            {bothSeated &&
              [person, other].map(
                ({ id, name }) =>
                  dropLink?.(id) && (
                    <a key={id} class="button plain" href={dropLink(id)}>
                      Drop {name} from the seating
                    </a>
                  ),
              )}
          </div>
        )}
      </div>
    </details>
  );
}
