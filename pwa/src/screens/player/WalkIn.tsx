import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { Refusal } from "../../api/network";
import type { Schemas } from "../../api/types";
import { ActionButton, Field, Form } from "../../components/Form";

export function WalkIn(props: { code: string; joined(reply: Schemas["Joined"]): unknown }) {
  /** A typed name that is also an expected player's. */
  const [doubtful, setDoubtful] = useState<string>();
  const [someoneElse, setSomeoneElse] = useState<string>();
  const send = (body: Schemas["WalkIn"]) =>
    call("POST", "join/{code}/walk-in", { params: { code: props.code }, body }).then(props.joined);
  const add = ({ name = "" }: Record<string, string>) =>
    send({ name }).catch((error) => {
      if (!(error instanceof Refusal && error.code === "is_it_you")) throw error;
      setDoubtful(name.trim());
    });
  function notMe() {
    setSomeoneElse(doubtful);
    setDoubtful(undefined);
  }

  if (doubtful) {
    return (
      <section class="card stack" role="alert">
        <h2>Are you the {doubtful} who is already on the list?</h2>
        <ActionButton class="main" onClick={() => send({ name: doubtful, same_person: true })}>
          Yes, that's me
        </ActionButton>
        <button onClick={notMe}>No, I'm someone else</button>
      </section>
    );
  }
  return (
    <section class="card stack">
      <h2>Not on the list?</h2>
      <Form submit="Add me" onSubmit={add}>
        <Field
          label="Your name"
          hint={someoneElse && "Add your last name or initial, so that the two of you differ."}
          name="name"
          defaultValue={someoneElse && `${someoneElse} `}
          autoComplete="name"
          maxLength={60}
          required
        />
      </Form>
    </section>
  );
}
