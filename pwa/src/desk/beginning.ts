/** Beginning a night on this phone, which any server is told of later. */
import type { Snapshot } from "../api/types";
import { randomId } from "../storage/store";
import { type Session, sessionFor, store } from "../sync/session";
import { originIn } from "./kept";
import { type Answered, snapshotOf } from "./local";
import { deskOf, deskStore } from "./sessions";

/** Another night like this one, with its regulars expected. Gives its id. */
export async function beginNextNight(last: Session, starts: string): Promise<string> {
  await deskOf(last).load();
  const { organizer, phoneOnly } = last.held.value.record;
  const { event, series, desk, tv } = last.view.value!.snapshot;
  const twin = (await store.records()).find(
    (each) =>
      each.snapshot?.desk &&
      each.phoneOnly === phoneOnly &&
      each.snapshot.event.starts === starts &&
      each.snapshot.event.name === event.name,
  );
  if (twin) return twin.id;
  const id = randomId();
  const origin = originIn(deskOf(last).commands.record.facts);
  // Phones that scan the seating need a code to join with later. A series has its lasting one.
  const coded = !series && !!desk!.code;
  const next = {
    id,
    starts,
    weekly: !!(series || phoneOnly),
    series: origin?.series,
    coded,
  };
  const begun = await deskOf(last).ask({ next });
  const code = series ? desk!.code : (originIn(begun.facts)!.details.code ?? "");
  const lasting = { desk: { code, phones: [], rejected: [] }, tv };
  await keepBegun(
    id,
    begun,
    { ...lasting, series: series && { ...series, off: false } },
    { organizer, phoneOnly },
  );
  return id;
}

/**
 * The record goes first, since facts with none are swept away. Its snapshot goes last, so that no
 * night is listed that cannot be opened.
 */
export async function keepBegun(
  id: string,
  begun: Answered,
  serversParts: Partial<Snapshot>,
  record: Parameters<typeof store.record>[1],
): Promise<void> {
  await store.record(id, { ...record, waiting: true });
  await deskStore.record(id, { facts: begun.facts, unborn: true });
  await store.record(id, { snapshot: snapshotOf(begun, serversParts, "") });
  await sessionFor(id).reload();
}
