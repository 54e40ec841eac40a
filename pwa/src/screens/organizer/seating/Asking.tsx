/** One question about a change, and the ways to answer it. */
import type { ComponentChildren } from "preact";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { Question } from "../../../components/pad/Question";
import type { EventView } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { byName, seatingAt } from "./places";

interface AskingProps {
  view: EventView;
  question: string;
  children: ComponentChildren;
  /** The button that stays in view. */
  dock?: ComponentChildren;
}

export function Asking({ view, question, children, dock }: AskingProps) {
  return (
    <>
      <Question>{question}</Question>
      {children}
      <a class="button plain" href={seatingAt(view)}>
        Cancel
      </a>
      {dock && <div class="dock">{dock}</div>}
    </>
  );
}

export interface Answer {
  label: string;
  hint?: string;
  href: string;
}

export function Answers({ answers }: { answers: Answer[] }) {
  return answers.length ? (
    <div class="seating-answers">
      {answers.map(({ label, hint, href }) => (
        <a key={href} class="button" href={href}>
          {label} {hint && <small>{hint}</small>}
        </a>
      ))}
    </div>
  ) : null;
}

interface PeopleProps {
  view: EventView;
  among: string[];
  /** The address so far, to which the person's id is added. */
  then: string;
  hint?(id: string): string | undefined;
}

export function People({ view, among, then, hint }: PeopleProps) {
  const answers = byName(view, among).map((id) => ({
    label: nameOf(view.names, id),
    hint: hint?.(id),
    href: `${then}/${id}`,
  }));
  return <Answers answers={answers} />;
}

/** Enters a name at the door, then goes on with that person. */
export function NewName({ session, then }: AtDesk & { then: string }) {
  async function enter({ name = "" }: Record<string, string>) {
    const { players } = await session.call("POST", "roster/preview", {
      body: { pasted: name },
    });
    const same = players.find(({ kind }) => kind === "already_in")?.typed;
    if (same) {
      throw new Error(
        `${same} is already on the list. If this is another ${same}, add an initial.`,
      );
    }
    const [added] = await session.call("POST", "players", { body: { names: [name] } });
    go(`${then}/${added!.id}`);
  }
  return (
    <Form submit="Add and find a seat" onSubmit={enter}>
      <Field label="New player's name" name="name" autoComplete="off" maxLength={200} required />
    </Form>
  );
}
