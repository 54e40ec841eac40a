import { type DeskItem, type EventRecord, isSynced, type Item, revisionOf } from "./store";

export type Link = "unknown" | "online" | "offline" | "not_joined" | "revoked" | "no_event";

/** All that a phone has of one event, and how it last fared with the server. */
export interface Held {
  loaded: boolean;
  /** False while the phone's storage cannot be read. */
  storage: boolean;
  record: EventRecord;
  items: Item[];
  /** What waits on this phone for the organizer who ruled or scanned it. It is not in `items`. */
  others?: DeskItem[];
  link: Link;
  /** What the server says is wrong with itself, while it cannot answer. */
  trouble?: string;
}

export const allItems = ({ items, others = [] }: Held) => [...items, ...others];

/** Whether each of these is either on the server or has been shown to the desk. */
export const handedIn = ({ record }: Held, items: Item[]) =>
  items.every((item) => isSynced(item) || record.shown?.[item.id] === revisionOf(item));
