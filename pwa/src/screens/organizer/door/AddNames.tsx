import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { Form, Labelled } from "../../../components/Form";
import type { InEvent } from "../../../sync/session";
import { isPlain, type Listed, readList } from "../lists/names";
import { doorList } from "./list";

/** As many names as can be checked at a glance in the list that they land in. */
const SHORT_LIST = 12;

interface Props extends InEvent {
  typed: string;
  setTyped(text: string): void;
  added(players: Schemas["Player"][]): void;
  check(listed: Listed): void;
}

export function AddNames({ session, view, typed, setTyped, added, check }: Props) {
  const upload = useAction();

  async function add() {
    const listed = await readList(session, { pasted: typed });
    const { players } = listed.preview;
    const clean =
      isPlain(listed) &&
      players.length <= SHORT_LIST &&
      players.filter(({ has_seat }) => !has_seat).length <= doorList(view).door.seats_left;
    if (!clean) return check(listed);
    added(
      await session.call("POST", "players", { body: { names: players.map((each) => each.typed) } }),
    );
  }

  function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    void upload
      .run(async () => check(await readList(session, { file })))
      .then(() => (input.value = ""));
  }

  return (
    <>
      <Form submit="Add" onSubmit={add}>
        <Labelled label="Names" hint="Type or paste those who are here, one a line.">
          {(attributes) => (
            <textarea
              {...attributes}
              rows={typed.includes("\n") ? 8 : 4}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              autoCapitalize="words"
              spellcheck={false}
              required
            />
          )}
        </Labelled>
      </Form>
      {!view.phoneOnly && (
        <label class="button plain door-file">
          {upload.busy ? "Reading…" : "Read a file: text, CSV or Excel"}
          <input class="unseen" type="file" onChange={(event) => read(event.currentTarget)} />
        </label>
      )}
      <Problem>{upload.error}</Problem>
    </>
  );
}
