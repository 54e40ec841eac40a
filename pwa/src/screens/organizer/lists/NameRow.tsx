/** One name of a list that is being checked: to leave out, correct or split in two. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton, Field, Form } from "../../../components/Form";
import { listed, withFullStop } from "../../../scoring/words";
import { ChangeButton, focusRowOf, SwapButton } from "./Parts";

/** `chosen` is the organizer's own mark, if they have changed it. */
export type Name = Schemas["PreviewedName"] & { chosen?: boolean };

export const isMarked = ({ kind, away, chosen }: Name) =>
  kind !== "banned" && (chosen ?? !(away || kind === "already_in"));

const REMARKS: Record<Name["kind"], (each: Name) => string> = {
  new: () => "New to the club",
  regular: ({ typed, name }) =>
    typed.toLowerCase() === name.toLowerCase() ? "" : `Goes in as ${name}`,
  repeated: ({ name }) => `Listed again, so goes in as ${name}`,
  already_in: ({ typed }) =>
    `Already on the list. Mark this if it is another ${withFullStop(typed)}`,
  banned: () => "Banned from the club, so left out",
};

interface Props {
  each: Name;
  /** Where nobody is known, it is no news that a name is new. */
  anyKnown: boolean;
  mark(chosen: boolean): void;
  replace(names: string[]): Promise<unknown>;
}

export function NameRow({ each, anyKnown, mark, replace }: Props) {
  const [open, setOpen] = useState(false);
  async function keep({ name = "" }: Record<string, string>, form: HTMLFormElement) {
    await replace([name]);
    focusRowOf(form);
    setOpen(false);
  }
  return (
    <li class="stack">
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            checked={isMarked(each)}
            disabled={each.kind === "banned"}
            onChange={(event) => mark(event.currentTarget.checked)}
          />
          <span>
            {each.typed}{" "}
            <small>{(anyKnown || each.kind !== "new") && REMARKS[each.kind](each)}</small>
            <small>{each.away && "May not be coming. Mark this to add them."}</small>
          </span>
        </label>
        <ChangeButton of={each.typed} open={open} toggle={() => setOpen(!open)} />
      </div>
      {each.written && <small>The list has “{each.written}”</small>}
      {each.people.length > 1 && (
        <ActionButton onClick={() => replace(each.people)}>
          Split into {listed(each.people)}
        </ActionButton>
      )}
      {open && (
        <Form submit="Keep this name" onSubmit={keep} minor>
          <Field
            label="Name"
            name="name"
            defaultValue={each.typed}
            maxLength={60}
            autoComplete="off"
            required
          />
          <SwapButton field="name" />
        </Form>
      )}
    </li>
  );
}
