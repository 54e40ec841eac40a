import type { EventRecord, Item, RulingItem } from "./store";

export type Link = "unknown" | "online" | "offline" | "not_joined" | "revoked" | "no_event";

/** All that a phone has of one event, and how it last fared with the server. */
export interface Held {
  loaded: boolean;
  /** False while the phone's storage cannot be read. */
  storage: boolean;
  record: EventRecord;
  items: Item[];
  /** Rulings that wait on this phone for the organizer who made them. They are not in `items`. */
  others?: RulingItem[];
  link: Link;
  /** What the server says is wrong with itself, while it cannot answer. */
  trouble?: string;
}

export const allItems = ({ items, others = [] }: Held) => [...items, ...others];
