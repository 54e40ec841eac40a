/** Keeping a scanned seating on a player's phone, where it stands in for the server's snapshot. */
import type { Snapshot } from "../api/types";
import { type EventRecord, isSynced, type Item, revisionOf, type Store } from "../storage/store";
import { gather, nightOf, sameNight } from "../sync/sameNight";
import type { Syncer } from "../sync/syncer";
import { BadCode } from "./frames";
import type { SeatingCode } from "./seatingCode";

/** No code has these, so they stay as the server last sent them. */
const KEPT_PARTS = ["dues", "pot", "announcements", "messages"];
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** The id under which this phone keeps the night. Throws `BadCode` on a desk for it. */
export function idFor(records: EventRecord[], { parts }: SeatingCode): string {
  const held = (id: string) => records.find((each) => each.id === id);
  let { id } = parts.event;
  while (held(id)?.movedTo) id = held(id)!.movedTo!;
  if (held(id)?.snapshot?.desk) {
    throw new BadCode("This phone is a desk for that night, so it keeps its own seating.");
  }
  return id;
}

/** The name that this phone has tonight or, failing that, last had among those on the list. */
export function regularOn(records: EventRecord[], { parts }: SeatingCode): string | undefined {
  const { entrants, aliases } = parts.roster;
  const rank = (held: Snapshot) =>
    `${+sameNight(nightOf(held), nightOf(parts))}${held.event.starts}`;
  return records
    .flatMap(({ snapshot }) => (snapshot?.mine ? [snapshot] : []))
    .sort((a, b) => rank(b).localeCompare(rank(a)))
    .map(({ mine }) => aliases[mine!.person] ?? mine!.person)
    .find((person) => entrants.some(({ members }) => members.includes(person)));
}

/** Resolves once it is on the phone's storage. */
export async function keepSeating(
  store: Store,
  syncer: Syncer,
  { code, replaces, parts }: SeatingCode,
  person: string,
): Promise<void> {
  const id = syncer.event;
  const held = await store.record(id);
  const mine = held.snapshot?.mine;
  const same = mine?.person === person;
  const theirs = parts.roster.entrants.filter(({ members }) => members.includes(person));
  const entrant = (theirs.find(({ status }) => status !== "left") ?? theirs[0])?.id ?? person;
  const all = {
    ...Object.fromEntries(
      Object.entries(held.snapshot ?? {}).filter(([name]) => same && KEPT_PARTS.includes(name)),
    ),
    ...parts,
    event: { ...parts.event, id },
    mine: same ? { ...mine, entrant } : { person, entrant, cards: [], stored: {} },
  };
  const known = held.scanned?.known ?? !!mine;
  const joinCode = (known && held.joined?.code) || code;
  const record = await store.record(id, {
    // With no tag, the server sends every part again.
    snapshot: { ...all, tag: "", parts: Object.keys(all) },
    joined: joinCode ? { code: joinCode, person } : undefined,
    passed: same ? held.passed : [],
    scanned: { replaces, known },
  });
  syncer.show({ record, link: "offline" });
  await gather(store, syncer);
  await syncer.load();
  await forgetOldNights(store, parts.event.starts);
}

/** The code that a scanned night came from, for keeping it again under another name. */
export function codeIn({ snapshot, scanned, joined }: EventRecord): SeatingCode | undefined {
  if (!scanned || !snapshot) return undefined;
  const { event, roster, plan, rounds, rules, results, standings, series, movement, bench } =
    snapshot;
  const parts = { event, roster, plan, rounds, rules, results, standings, series, movement, bench };
  return { code: joined?.code ?? "", replaces: scanned.replaces, parts };
}

/** No server will ever say that a night with no join code has closed. The desk's dates do. */
async function forgetOldNights(store: Store, tonight: string): Promise<void> {
  for (const { id, scanned, joined, snapshot, shown } of await store.records()) {
    const age = Date.parse(tonight) - Date.parse(snapshot?.event.starts ?? "");
    if (!scanned || joined || !(age > KEPT_MS)) continue;
    const safe = (item: Item) => isSynced(item) || shown?.[item.id] === revisionOf(item);
    if ((await store.edit(id, () => ({}))).every(safe)) await store.forget(id);
  }
}
