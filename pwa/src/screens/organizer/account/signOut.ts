import { call } from "../../../api/client";
import { deskOf } from "../../../desk/sessions";
import { isSynced, type Item } from "../../../storage/store";
import { closeEveryDesk, sessionFor, store } from "../../../sync/session";
import { isDesk } from "../../../sync/signIns";

const fromTheDesk = (item: Item) => item.kind !== "card" || item.body.author === "desk";
const unsent = (item: Item) => !isSynced(item) && !item.problem;

/** Leaves nothing of the desk on this phone, except another's work that the server does not have. */
export async function signOut(): Promise<void> {
  const records = await store.records().catch(() => []);
  const sessions = records
    .filter((record) => isDesk(record) || record.organizer === null)
    .map(({ id }) => sessionFor(id));
  for (const session of sessions) {
    const desk = deskOf(session);
    const waiting = () => session.held.value.items.some(unsent) || desk.ahead;
    await session.reload();
    await desk.load(true);
    if (waiting() || session.held.value.others?.some(unsent)) await session.sync();
    if (waiting() && session.held.value.link !== "no_event") {
      throw new Error("Something on this phone is not sent yet. Find a signal, then sign out.");
    }
  }
  await call("DELETE", "session");
  await closeEveryDesk();
  for (const session of sessions) {
    const left = await store.edit(session.id, (all) => ({
      remove: all.filter((item) => fromTheDesk(item) && !unsent(item)).map(({ id }) => id),
    }));
    const othersWait = await deskOf(session).leave();
    if (!session.held.value.record.snapshot?.mine && !left.length && !othersWait) {
      await store.forget(session.id);
      continue;
    }
    await session.reload();
    await session.sync();
  }
  // Loading the page again also drops what is held in memory.
  location.assign("/desk");
}
