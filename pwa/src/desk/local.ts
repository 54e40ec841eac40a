/** Asking the engine on this phone about one event, with all that the server has not had yet. */
import { Refusal } from "../api/network";
import type { Schemas, Snapshot } from "../api/types";
import { partOf } from "../event/pages";
import type { Command, Facts, Problem, Step } from "./kept";

export interface Engine {
  /** `later` is while it downloads. It is not waited for then. */
  state(): "ready" | "starting" | "later" | "unable";
  ask(request: string): Promise<string>;
}

/** `upcard_api/desk/phone.py` answers this. With none of the last seven, it gives only the view. */
export interface Asking {
  by: string;
  now: number;
  facts?: Facts;
  steps?: Step[];
  /** The organizer's own name as a player. */
  person?: string;
  live?: Command;
  read?: Pick<Command, "path" | "params" | "body"> & { method: string };
  /** Cards that have been scanned. The answer has the reason to refuse each, or null. */
  scanned?: Schemas["Card"][];
  /** Begins a night like this one. One that is `coded` gets a join code of its own. */
  next?: { id: string; starts: string; weekly: boolean; series?: string | null; coded: boolean };
  /** Begins an event from nothing. */
  new?: { id: string; body: Schemas["NewEvent"] };
  /** Writes a night with no server as a file. */
  save?: true;
  /** The text of such a file. */
  open?: string;
}

export interface Answered {
  answer?: unknown;
  /** Of each command among the steps, and of the live one. */
  results?: Schemas["CommandResult"][];
  view?: Partial<Snapshot>;
  /** Of the event that was begun, or that a file began from. */
  facts?: Facts;
  /** Of the file that was opened. */
  steps?: Step[];
  file?: { name: string; text: string };
}

/** The facts are sent only when the engine lacks them. Rejects with the engine's refusal. */
export async function ask(engine: Engine, { facts, ...asking }: Asking): Promise<Answered> {
  const once = async (more: object) =>
    JSON.parse(await engine.ask(JSON.stringify({ ...asking, tag: facts?.tag, ...more })));
  let reply: Answered & { lacks?: boolean; refused?: Problem } = await once({});
  if (reply.lacks) reply = await once({ facts });
  if (reply.refused)
    throw new Refusal(reply.refused.code, reply.refused.message, reply.refused.status);
  return reply;
}

/** The parts that only the server builds. They stay as it last sent them. */
const SERVERS_PARTS = ["desk", "announcements", "messages", "series", "tv"];

export const REFUSED_COMMAND = "desk.command";

export function snapshotOf(
  { view, results = [] }: Answered,
  last: Partial<Snapshot> | undefined,
  tag: string,
): Snapshot {
  const kept = Object.entries(last ?? {}).filter(([name]) => SERVERS_PARTS.includes(partOf(name)));
  const desk = last?.desk ?? { code: "", phones: [], rejected: [] };
  const refused = results.flatMap(({ problem }) =>
    problem ? [{ digest: "", sender: REFUSED_COMMAND, message: problem.message }] : [],
  );
  const parts = {
    ...Object.fromEntries(kept),
    ...view,
    desk: { ...desk, rejected: [...desk.rejected, ...refused] },
    door: { ...view!.door, revoked: last?.door?.revoked ?? [] },
  };
  return { ...parts, tag, parts: Object.keys(parts) } as Snapshot;
}
