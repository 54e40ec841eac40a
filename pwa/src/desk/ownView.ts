/** The event as the engine on this phone has it: the facts, and all that has been done since. */
import { isSynced, randomId, revisionOf } from "../storage/store";
import type { Syncer } from "../sync/syncer";
import type { Commands } from "./commands";
import { type Command, isWhole, stepOf, stepsOf, withResult } from "./kept";
import { type Answered, ask, type Asking, type Engine, snapshotOf } from "./local";

export class OwnView {
  /** Counts the commands done here, and how many of them the server's snapshot shows. */
  done = 0;
  shown = 0;

  private drawn?: string;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private syncer: Syncer,
    private commands: Commands,
    private engine: Engine,
    private now: () => number,
  ) {}

  /** Whether it could go on with no signal. */
  get able(): boolean {
    return (
      ["ready", "starting"].includes(this.engine.state()) && isWhole(this.commands.record.facts)
    );
  }

  /** Asks the engine, in turn, so that each question sees the commands before it. */
  ask(asking: Partial<Asking>): Promise<Answered> {
    return this.inTurn(() => this.askNow(asking));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private async askNow(asking: Partial<Asking>): Promise<Answered> {
    const { items, record } = this.syncer.held;
    const answered = await ask(this.engine, {
      by: record.organizer?.name ?? "The organizer",
      now: this.now(),
      person: record.snapshot?.mine?.person ?? record.joined?.person,
      facts: this.commands.record.facts,
      steps: [...stepsOf(this.commands.unsent, items), ...items.map(stepOf)],
      ...asking,
    });
    const decided = (answered.results ?? []).filter(({ id, outcome }) =>
      this.commands.all.some((kept) => kept.id === id && outcome && !kept.mark),
    );
    if (decided.length) {
      await this.commands.edit((all) =>
        all.flatMap((kept) =>
          decided.filter(({ id }) => id === kept.id && !kept.mark).map((r) => withResult(kept, r)),
        ),
      );
    }
    return answered;
  }

  /** Keeps the command with what it decided, then shows it. Gives its answer. */
  carryOut(command: Command): Promise<unknown> {
    return this.inTurn(async () => {
      const answered = await this.askNow({ live: command });
      const result = answered.results!.find(({ id }) => id === command.id);
      await this.commands.keep(command, result);
      await this.show(answered, command.id);
      return answered.answer;
    });
  }

  private show(answered: Answered, tag: string): Promise<void> {
    this.drawn = undefined;
    return this.syncer.remember({
      local: snapshotOf(answered, this.syncer.held.record.snapshot, tag),
    });
  }

  /** Whether the server's snapshot lacks something that has been done on this phone. */
  private get needed(): boolean {
    const { link, items, record } = this.syncer.held;
    if (record.organizer === null) return false;
    if (this.commands.ahead || this.shown < this.done) return true;
    return link !== "online" && (!!record.local || (link === "offline" && !items.every(isSynced)));
  }

  /** Brings this phone's own view up to date, or drops it for the server's. */
  async draw(): Promise<void> {
    if (!this.needed) {
      if (this.syncer.held.record.local) await this.syncer.remember({ local: undefined });
      return;
    }
    if (!this.able) return;
    await this.inTurn(async () => {
      const { items, record } = this.syncer.held;
      const from = JSON.stringify([
        this.commands.record.facts?.tag,
        record.snapshot?.tag,
        record.joined,
        this.commands.unsent.map(({ id }) => id),
        items.map((item) => [item.id, revisionOf(item)]),
      ]);
      if ((from === this.drawn && record.local) || !this.needed) return;
      const answered = await this.askNow({});
      if (this.needed) await this.show(answered, randomId());
      this.drawn = from;
    }).catch((error) => console.error("The desk could not be drawn.", error));
  }
}
