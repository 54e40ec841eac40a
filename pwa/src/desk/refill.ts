/** Having the server make an event that was begun on this phone, or lost in a restore. */
import { Refusal } from "../api/network";
import type { Syncer } from "../sync/syncer";
import type { Commands } from "./commands";
import { factsOf, isUnsent, originIn } from "./kept";

/** Gives the event's id on the server, if it is there now. Its commands are then due again. */
export async function refill(syncer: Syncer, commands: Commands): Promise<string | undefined> {
  if (!holdsWork(syncer, commands) || !(await isItsMaker(syncer, commands))) return undefined;
  const id = await commands.sendOrigin();
  if (id instanceof Refusal) {
    syncer.show({ link: "offline", trouble: id.message });
    return undefined;
  }
  await commands.edit((all) => all.map((kept) => ({ ...kept, stored: false })));
  if (id === syncer.event) await commands.remember({ unborn: false });
  return id;
}

/** An event that held none was deleted on purpose. */
function holdsWork({ held }: Syncer, { all, record: { unborn, facts } }: Commands): boolean {
  const scores = [...held.items, ...factsOf(facts, "cards"), ...factsOf(facts, "rulings")];
  const closed = held.record.snapshot?.event.closed_at;
  return !!originIn(facts) && !!(unborn || all.some(isUnsent) || closed || scores.length);
}

/** Nobody else may bring the event into their club, whoever has signed in on this phone since. */
async function isItsMaker(syncer: Syncer, commands: Commands): Promise<boolean> {
  const organizer = await commands.whoIsSignedIn();
  const makers = [syncer.held.record.organizer, ...commands.all.map(({ by }) => by)];
  if (!organizer || !makers.some((each) => each?.id === organizer.id)) {
    syncer.show({ link: "not_joined" });
    return false;
  }
  await syncer.remember({ organizer });
  return true;
}
