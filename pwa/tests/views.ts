import { EventView } from "../src/event/view";

/** An event as a phone with no cards of its own sees it. */
export const viewOf = (snapshot) =>
  new EventView(snapshot, {
    loaded: true,
    storage: true,
    record: { id: snapshot.event.id, snapshot },
    items: [],
    link: "offline",
  });
