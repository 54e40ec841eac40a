/** What a phone keeps. These shapes are a released format: add to them, never change them. */
import type { Card, Ruling, Snapshot } from "../api/types";

interface Held {
  id: string;
  event: string;
  /** The revision that the server last listed as stored. A ruling has one revision. */
  stored: number;
  /** Why the server refused this revision. */
  problem?: string;
}

export interface CardItem extends Held {
  kind: "card";
  body: Card;
  /** What Undo goes back through, oldest first. It never leaves the phone. */
  past: Card[];
}

export interface Organizer {
  id: string;
  name: string;
}

export interface RulingItem extends Held {
  kind: "ruling";
  body: Ruling;
  /** Who made it. It is sent under no other sign-in. */
  by?: Organizer;
}

/** A player's card, which a desk has read from their screen. It is never revised here. */
export interface ScannedItem extends Held {
  kind: "scanned";
  body: Card;
  /** Who vouches for it. It is sent under no other sign-in. */
  by?: Organizer;
}

export type DeskItem = RulingItem | ScannedItem;
export type Item = CardItem | DeskItem;

export interface EventRecord {
  id: string;
  snapshot?: Snapshot;
  /** How the phone joined, so that it can join a restored server again by itself. */
  joined?: { code: string; person: string };
  /** Games that the player has moved on from with no score in sight. */
  passed?: string[];
  /** Who the server last said is signed in at this desk. Null once it has said that nobody is. */
  organizer?: Organizer | null;
  /** A desk's own view, while it has done things that `snapshot` does not show. */
  local?: Snapshot;
  /** A desk has commands to send. They go before any card, so only the desk syncs this event. */
  waiting?: boolean;
  /** A night with no server. Nothing of it is sent, and only its organizer removes it. */
  phoneOnly?: boolean;
  /** The id of such a night in the club that it was moved into. This copy stays. */
  inClub?: string;
  /** Set while `snapshot` is from the desk's screen, and the server may not have caught up. */
  scanned?: {
    /** The id of the server's seating, if the desk's was newer. */
    replaces?: string;
    /** The server had already let this phone into the event. */
    known: boolean;
  };
  /** The id that a scanned night turned out to have. Nothing else is left in this record. */
  movedTo?: string;
  /** The revision of each card that has been shown to the desk. */
  shown?: Record<string, number>;
}

export interface Edit<I = Item> {
  put?: I[];
  remove?: string[];
}

export interface Store<I = Item, R = EventRecord> {
  /**
   * Reads an event's items, or `only` the one with that id, and applies the edit in one
   * transaction. Gives those items after it.
   */
  edit(event: string, decide: (items: I[]) => Edit<I>, only?: string): Promise<I[]>;
  /** Lays the changes over the event's record. */
  record(event: string, changes?: Partial<R>): Promise<R>;
  records(): Promise<R[]>;
  forget(event: string): Promise<void>;
}

export const revisionOf = (item: Item) => (item.kind === "ruling" ? 1 : item.body.revision);
export const isSynced = (item: Item) => item.stored === revisionOf(item);

export function applied<I extends { id: string }>(
  items: I[],
  { put = [], remove = [] }: Edit<I>,
): I[] {
  const gone = new Set([...remove, ...put.map((item) => item.id)]);
  return [...items.filter((item) => !gone.has(item.id)), ...put];
}

/** `crypto.randomUUID` is missing on plain http. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join("");
}
