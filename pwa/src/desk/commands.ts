/** One event's commands and facts on this phone, and their exchange with the server. */
import { send } from "../api/client";
import { type Network, type Refusal, refusalIn } from "../api/network";
import type { Schemas } from "../api/types";
import { withChanges } from "../event/pages";
import type { Organizer } from "../storage/store";
import type { Syncer } from "../sync/syncer";
import {
  type Command,
  type DeskRecord,
  type DeskStore,
  type Facts,
  factsOf,
  inOrder,
  isUnsent,
  type Kept,
  originIn,
  saveOf,
  type Step,
  stepsOf,
  withResult,
} from "./kept";

/** The server's limit. A night is about 120, so it arrives whole and sets off no stale push. */
const BATCH = 200;

type Result = Schemas["CommandResult"];

export class Commands {
  record: DeskRecord;
  /** In order, whoever made them. */
  all: Kept[] = [];
  /** Why the server last turned down a whole exchange. */
  refusal?: Refusal;
  onChange = () => {};

  /** What the server had when refused commands were last sent. */
  private triedWith?: string;

  constructor(
    private syncer: Syncer,
    private store: DeskStore,
    private network: Network,
    private wantsFacts: () => boolean,
  ) {
    this.record = { id: syncer.event };
  }

  private get event() {
    return this.syncer.event;
  }

  private get organizer() {
    return this.syncer.held.record.organizer ?? undefined;
  }

  /** Those that the organizer who is signed in may send and see. */
  get own(): Kept[] {
    return this.all.filter(({ by }) => !by || by.id === this.organizer?.id);
  }

  get unsent(): Kept[] {
    return this.own.filter(isUnsent);
  }

  /** The server lacks something that any further command would build on. */
  get ahead(): boolean {
    return !!this.record.unborn || this.unsent.length > 0;
  }

  async load(): Promise<void> {
    this.record = await this.store.record(this.event);
    await this.edit(() => []);
  }

  /** `change` gives those to write. Another window's commands come in with it. */
  async edit(change: (all: Kept[]) => Kept[], remove: string[] = []): Promise<void> {
    this.all = inOrder(await this.store.edit(this.event, (all) => ({ put: change(all), remove })));
    this.onChange();
  }

  async remember(changes: Partial<DeskRecord>): Promise<void> {
    this.record = { ...this.record, ...changes };
    await this.store.record(this.event, changes);
  }

  /** Resolves once it is on the phone's storage. Only then is it shown. */
  keep(body: Command, result?: Result, stored = false): Promise<void> {
    const { event, organizer: by } = this;
    return this.edit((all) => {
      if (all.some(({ id }) => id === body.id)) return [];
      const seen = new Set(all.flatMap(({ after }) => after));
      const after = this.syncer.held.items.map(saveOf).filter((save) => !seen.has(save));
      const order = Math.max(0, ...all.map((each) => each.order)) + 1;
      const kept = { id: body.id, event, body, order, after, by, stored };
      return [result ? withResult(kept, result) : kept];
    });
  }

  /** Sends all that the server lacks, and takes its facts. Rejects when no answer comes. */
  async exchange(): Promise<Refusal | undefined> {
    // The facts may show that commands were lost in a restore, which then go in the next turn.
    for (let turns = 0; turns < 3 && (!turns || this.due.length); turns++) {
      const [steps, known] = [stepsOf(this.due, this.syncer.held.items), this.known];
      for (let at = 0; at === 0 || at < steps.length; at += BATCH) {
        const reply = await this.post({ steps: steps.slice(at, at + BATCH) });
        if (reply instanceof Error) return this.noteRefusal(reply);
        if (reply.restored) break;
        if (at + BATCH >= steps.length) this.triedWith = known;
      }
    }
    return this.noteRefusal();
  }

  /** One that named someone unknown may pass once other commands, or other people, have come. */
  private get due(): Kept[] {
    const retry = this.known !== this.triedWith;
    return this.own.filter(
      ({ stored, problem }) => !stored && (!problem || (retry && problem.status === 404)),
    );
  }

  private get known(): string {
    const { facts } = this.record;
    return `${factsOf(facts, "commands").length} ${originIn(facts)?.people.length}`;
  }

  private noteRefusal(refused?: Refusal): Refusal | undefined {
    const changed = refused?.message !== this.refusal?.message;
    this.refusal = refused;
    if (changed) this.onChange();
    return refused;
  }

  /**
   * Has the server carry out a command now, and keeps it. Rejects when no answer comes.
   * Gives nothing where the server turns out to need earlier commands first.
   */
  async live(command: Command, seconds: number): Promise<Result | Refusal | undefined> {
    const reply = await this.post({ live: command }, seconds);
    if (reply instanceof Error) return reply;
    const [result] = reply.results;
    if (!result) return undefined;
    // It is safe on the server. The copy here is only against a restore.
    await this.keep(command, result, true).catch(() => {});
    return result;
  }

  /** Asked only of a server that lacks the event, and so cannot say in a poll. */
  async whoIsSignedIn(): Promise<Organizer | undefined> {
    const { json } = await send(this.network, "GET", "me", {});
    if (!json?.events) throw new Error("No answer came.");
    return json.organizer ? { id: json.organizer.id, name: json.organizer.name } : undefined;
  }

  /** Has the server make the event. Gives its id there. Rejects when no answer comes. */
  async sendOrigin(): Promise<string | Refusal> {
    const body = { organizer: this.organizer!.id, origin: originIn(this.record.facts)! };
    const reply = await send(this.network, "POST", "desk-events", { body });
    return reply.status === 200 && reply.json ? reply.json.id : refusal(reply);
  }

  private async post(
    sent: { steps?: Step[]; live?: Command },
    seconds?: number,
  ): Promise<Schemas["CommandsTaken"] | Refusal> {
    const held = this.record.facts;
    const stored = new Set(this.all.filter((each) => each.stored).map(({ id }) => id));
    const body = {
      ...sent,
      organizer: this.organizer?.id ?? "nobody",
      follows: this.own.filter((each) => each.stored).pop()?.mark,
      since: held?.tag ?? "",
      starts: originIn(held)?.details.starts,
      whole: this.wantsFacts(),
    };
    const params = { event_id: this.event };
    const path = "events/{event_id}/commands";
    const reply = await send(this.network, "POST", path, { params, body, seconds });
    if (reply.status !== 200 || !reply.json) return refusal(reply);
    const { results } = reply.json;
    const facts = withChanges(held, reply.json.facts);
    // Replies can cross. An older one that lacks a command does not mean that it was lost.
    const newest = held === this.record.facts || versionOf(facts) > versionOf(this.record.facts);
    const marks = new Set(factsOf<{ mark: string }>(facts, "commands").map(({ mark }) => mark));
    const update = (kept: Kept): Kept[] => {
      const result = results.find(({ id }) => id === kept.id);
      const now = result ? withResult(kept, result) : kept;
      const listed = marks.has(now.mark ?? "");
      const lost = !listed && newest && stored.has(kept.id);
      return result || lost || (listed && !now.stored) ? [{ ...now, stored: listed }] : [];
    };
    const saving = async () => {
      // The facts go first: a command that counts as stored is no longer laid over them.
      if (newest && facts.tag !== this.record.facts?.tag) await this.remember({ facts });
      await this.edit((all) => all.flatMap(update));
    };
    await (sent.steps?.length ? saving() : saving().catch(() => {}));
    return reply.json;
  }
}

const versionOf = (facts?: Facts) => factsOf<{ version: number }>(facts, "head")[0]?.version ?? -1;

/** Anything but the server's own refusal is no signal. */
function refusal(reply: Parameters<typeof refusalIn>[0]): Refusal {
  const found = refusalIn(reply);
  if (!found) throw new Error("No answer came.");
  return found;
}
