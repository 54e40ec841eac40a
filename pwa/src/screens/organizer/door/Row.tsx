/** One name at the door, with one button whose size never changes. */
import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAction } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { deskOf } from "../../../desk/sessions";
import { isolated } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { seatingAt } from "../seating/places";
import type { Arrivals } from "./arrivals";
import type { DoorList } from "./list";
import { dueAtTheDoor, owing, price } from "./money";

interface Slot {
  words: string;
  look?: "done" | "owes" | "plain";
  /** A request. With none, a tap opens the person's sheet. */
  act?(): Promise<unknown>;
}

export interface AtDoor extends AtDesk {
  list: DoorList;
  arrivals: Arrivals;
  /** Opens the sheet of someone who is on the list. */
  open(id: string): void;
}

export const comingIn = (cents: number) => (cents ? `Here + ${price(cents)}` : "Check in");

/** A tap made while the engine starts is on the phone, and the list shows it a moment later. */
const undecidedFor = (session: AtDesk["session"], id: string) =>
  deskOf(session).commands.unsent.some(
    ({ mark, body }) => !mark && JSON.stringify(body.body ?? {}).includes(`"${id}"`),
  );

function slotFor({ session, view, list, arrivals }: AtDoor, id: string, done?: () => void): Slot {
  const status = list.all.find((each) => each.id === id)?.status ?? "expected";
  const { till, closing } = view.snapshot;
  if (undecidedFor(session, id)) return { words: "Saved", look: "done" };
  if (list.door.banned.includes(id)) return { words: "Banned", look: "plain" };
  if (status === "left") return { words: "Left", look: "plain" };
  if (status === "waiting")
    return { words: `Waiting, no. ${list.waiting.indexOf(id) + 1}`, look: "owes" };
  if (status === "expected") {
    const act = () => arrivals.checkIn({ people: [id] }, !done).then(done);
    return { words: comingIn(dueAtTheDoor(view, id)), act };
  }
  if (list.unseated.includes(id) && !closing)
    return { words: "Find a seat", look: "owes", act: async () => go(seatingAt(view, "join", id)) };
  const cents = owing(view)[id];
  if (cents) {
    const body = { entrants: [id], buy_in: "paid" as const, buy_in_cents: till?.buy_in_cents };
    const act = () => session.call("PATCH", "ticks", { body });
    return { words: `Here · owes ${price(cents)}`, look: "owes", act };
  }
  const paid = till?.buy_in_cents && till.paid.includes(id) && !till.excused.includes(id);
  return { words: paid ? "Here · paid" : "Here", look: "done" };
}

/** `done` is for a row that a search found, and is called once they are checked in. */
export function PersonRow(at: AtDoor & { id: string; name: string; done?(): void }) {
  const { id, name, list, arrivals, done } = at;
  const open = list.all.some((each) => each.id === id) ? () => at.open(id) : undefined;
  const number = at.view.snapshot.tally?.numbers[id];
  return <Row {...{ name, number, arrivals, open }} slot={slotFor(at, id, done)} />;
}

interface RowProps {
  name: string;
  /** Of their printed card. */
  number?: number;
  slot: Slot;
  arrivals: Arrivals;
  open?(): void;
  children?: ComponentChildren;
}

export function Row({ name, number, slot, arrivals, open, children }: RowProps) {
  const { words, look, act } = slot;
  const action = useAction();
  const failed = act && arrivals.failures.has(name);
  const label = failed ? "Try again" : words;
  return (
    <li class="door-row">
      {open ? (
        <button class="door-name" onClick={open}>
          <span>{isolated(name)}</span>
        </button>
      ) : (
        <span class="door-name">
          <span>{isolated(name)}</span> {children}
        </span>
      )}
      <button
        class={`door-slot ${failed ? "danger" : (look ?? "")}`}
        aria-label={`${label}: ${name}${number ? `, number ${number}` : ""}`}
        aria-disabled={action.busy}
        onClick={() => (act ? action.run(() => arrivals.attempt(name, act)) : open?.())}
      >
        {number ? <span class="door-number">{number}</span> : look === "done" && <Check />}
        {number && !failed ? label.replace("Here · ", "") : label}
      </button>
    </li>
  );
}
