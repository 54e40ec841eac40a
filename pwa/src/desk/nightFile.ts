/** A night as a file. The engine writes and reads it, and this keeps what it read. */
import { Refusal } from "../api/network";
import { type Item, revisionOf, type Store } from "../storage/store";
import { type Session, sessionFor, sessions, store } from "../sync/session";
import { keepBegun } from "./beginning";
import type { Command, Kept, Step } from "./kept";
import { askAfresh } from "./phoneOnly";
import { deskOf, deskStore } from "./sessions";

/** One byte over the engine's limit is enough for it to refuse the file. */
const BYTES_READ = 5_000_001;

export async function fileOf(session: Session): Promise<File> {
  await session.reload();
  await deskOf(session).load(true);
  const { name, text } = (await deskOf(session).ask({ save: true })).file!;
  // As JSON, some browsers would add to its name.
  return new File([text], name, { type: "application/octet-stream" });
}

/**
 * Gives the night's id. It only ever adds: to a night that is here already, the steps that came
 * later. Cut short, it is finished by opening the file again.
 */
export async function openFile(file: File): Promise<string> {
  const opened = await askAfresh({ open: await file.slice(0, BYTES_READ).text() });
  const { id } = opened.view!.event!;
  const theirs = asKept(id, opened.steps!);
  const record = await store.record(id);
  const ours = {
    items: await store.edit(id, () => ({})),
    commands: await deskStore.edit(id, () => ({})),
  };
  const usedElsewhere = async (where: Store<{ event: string }, unknown>, all: { id: string }[]) => {
    const found = await Promise.all(all.map((each) => where.edit(id, () => ({}), each.id)));
    return found.flat().some(({ event }) => event !== id);
  };
  if (
    (!record.phoneOnly && (record.snapshot || ours.items.length)) ||
    (await usedElsewhere(store, theirs.items)) ||
    (await usedElsewhere(deskStore, theirs.commands))
  )
    throw refusal("This phone has that night already, as a player or for a club.");

  const { items, commands } = beyond(theirs, ours);
  const here = beyond(
    { ...ours, commands: ours.commands.filter(({ body }) => body.outcome) },
    theirs,
  );
  if (items.length + commands.length && here.items.length + here.commands.length)
    throw refusal(
      "This phone has that night with other changes than the file has. " +
        "To use the file, save this phone's night and then delete it.",
    );
  // One that was opened while the night was not here has been looking for a server.
  if (!record.phoneOnly) sessions.delete(id);
  await store.record(id, { phoneOnly: true, waiting: true });
  await store.edit(id, () => ({ put: items }));
  const last = Math.max(0, ...ours.commands.map(({ order }) => order));
  await deskStore.edit(id, () => ({
    put: commands.map((each, at) => ({ ...each, order: last + at + 1 })),
  }));
  if (!record.snapshot || !(await deskStore.record(id)).facts) await keepBegun(id, opened, {}, {});
  await sessionFor(id).reload();
  await deskOf(sessionFor(id)).load(true);
  await deskOf(sessionFor(id)).own.draw();
  return id;
}

const refusal = (why: string) => new Refusal("night_here", `${why} Nothing was changed.`);

interface Work {
  items: Item[];
  commands: Kept[];
}

function asKept(event: string, steps: Step[]): Work {
  const work: Work = { items: [], commands: [] };
  let after: string[] = [];
  for (const [kind, body] of steps.flatMap((step) =>
    Object.entries(step as Record<string, Command>),
  )) {
    const { id } = body;
    if (kind === "command") {
      work.commands.push({ id, event, body, order: 0, after, stored: false });
      after = [];
    } else {
      const item: unknown = {
        kind,
        id,
        event,
        body,
        stored: 0,
        ...(kind === "card" && { past: [] }),
      };
      work.items.push(item as Item);
      after.push(id);
    }
  }
  return work;
}

/** What `one` has that `other` lacks. */
function beyond(one: Work, other: Work): Work {
  const revisions = new Map(other.items.map((item) => [item.id, revisionOf(item)]));
  const done = new Set(other.commands.map(({ id }) => id));
  return {
    items: one.items.filter((item) => revisionOf(item) > (revisions.get(item.id) ?? 0)),
    commands: one.commands.filter(({ id }) => !done.has(id)),
  };
}
