/**
 * One event's desk. The server answers while it can, and otherwise the engine on this phone does.
 * Storage, the network and the engine are passed in.
 */
import { type Checked, unreachable } from "../api/client";
import { type Network, Refusal } from "../api/network";
import { isSynced, randomId, revisionOf } from "../storage/store";
import type { Syncer } from "../sync/syncer";
import { Commands } from "./commands";
import {
  type Command,
  type DeskStore,
  factsOf,
  isUnsent,
  isWhole,
  originIn,
  stepOf,
  stepsOf,
  withResult,
} from "./kept";
import { type Answered, ask, type Asking, type Engine, snapshotOf } from "./local";

/** One bar of signal leaves a request hanging. The rest of three seconds is for the engine. */
export const PATIENCE_SECONDS = 2;
const WITHOUT_ENGINE_SECONDS = 30;

/** Their answers while the engine starts. It decides them afterwards, so the door never waits. */
const AT_THE_DOOR: Record<string, unknown> = { "POST players": [], "PATCH ticks": null };

export interface Surroundings {
  store: DeskStore;
  network: Network;
  engine: Engine;
  now(): number;
  /** The server has the night under another id, to which this desk's things must move. */
  moved(id: string): Promise<void>;
}

export class Desk {
  readonly commands: Commands;

  private loading?: Promise<void>;
  private running?: Promise<void>;
  private again = false;
  private checkAll = true;
  /** Counts the commands done here, and how many of them the server's snapshot shows. */
  private done = 0;
  private shown = 0;
  private factsAreOf?: string;
  private drawn?: string;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private syncer: Syncer,
    private around: Surroundings,
  ) {
    const wantsFacts = () => around.engine.state() !== "unable" || isWhole(this.facts);
    this.commands = new Commands(syncer, around.store, around.network, wantsFacts);
  }

  private get facts() {
    return this.commands.record.facts;
  }

  private get held() {
    return this.syncer.held;
  }

  /** Whether it could go on with no signal. */
  get able(): boolean {
    return ["ready", "starting"].includes(this.around.engine.state()) && isWhole(this.facts);
  }

  /** The server lacks something that any further command would build on. */
  get ahead(): boolean {
    return !!this.commands.record.unborn || this.commands.unsent.length > 0;
  }

  private get alone(): boolean {
    return this.able && (this.ahead || this.held.link === "offline");
  }

  /** `again` reads what another window has stored. */
  load(again = false): Promise<void> {
    const read = async () => {
      if (!this.held.loaded) await this.syncer.load();
      await this.commands.load().catch(() => {});
    };
    return (this.loading = (!again && this.loading) || read());
  }

  /** Carries out a request that changes the event. The view is up to date when it resolves. */
  async write(method: Command["method"], path: string, request: Checked = {}): Promise<unknown> {
    await this.load();
    const { params, body } = request as Pick<Command, "params" | "body">;
    const at = this.around.now();
    const command: Command = { format: 1, id: randomId(), at, method, path, params, body };
    return this.carryOut(command);
  }

  private async carryOut(command: Command, mayRetry = true): Promise<unknown> {
    if (this.alone) return this.writeHere(command);
    if (this.ahead) await this.sync();
    if (this.ahead) throw unreachable();

    const { able } = this;
    const patience = able ? wait(PATIENCE_SECONDS) : undefined;
    const seconds = able ? PATIENCE_SECONDS : WITHOUT_ENGINE_SECONDS;
    const result = await this.commands.live(command, seconds).catch(unreachable);
    if (!result) {
      if (mayRetry) return this.carryOut(command, false);
      throw unreachable();
    }
    if (result instanceof Refusal) {
      if (!able || !isNoAnswer(result)) throw result;
      // The server may yet carry it out. It has the same id here, so it counts once.
      this.syncer.show({ link: "offline" });
      return this.writeHere(command);
    }
    this.done++;
    await Promise.race([this.sync(), patience ?? new Promise(() => {})]);
    if (able && this.shown < this.done) await this.draw();
    return result.answer ?? undefined;
  }

  /** Answers a request that changes nothing. `online` asks the server. */
  async read(read: NonNullable<Asking["read"]>, online: () => Promise<unknown>): Promise<unknown> {
    await this.load();
    if (!this.able) return online();
    if (!this.alone) {
      const late = wait(PATIENCE_SECONDS).then(() => Promise.reject(unreachable()));
      try {
        return await Promise.race([online(), late]);
      } catch (error) {
        if (!isNoAnswer(error)) throw error;
      }
    }
    return (await this.ask({ read })).answer;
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
    const { items, record } = this.held;
    const answered = await ask(this.around.engine, {
      by: record.organizer?.name ?? "The organizer",
      now: this.around.now(),
      person: record.snapshot?.mine?.person ?? record.joined?.person,
      facts: this.facts,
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

  private async writeHere(command: Command): Promise<unknown> {
    const name = `${command.method} ${command.path}`;
    const answer = await (this.around.engine.state() === "starting" && name in AT_THE_DOOR
      ? this.commands.keep(command).then(() => AT_THE_DOOR[name])
      : this.inTurn(async () => {
          const answered = await this.askNow({ live: command });
          const result = answered.results!.find(({ id }) => id === command.id);
          await this.commands.keep(command, result);
          await this.show(answered, command.id);
          return answered.answer;
        }));
    this.done++;
    await this.noteWaiting();
    void this.sync();
    return answer ?? undefined;
  }

  private show(answered: Answered, tag: string): Promise<void> {
    this.drawn = undefined;
    return this.syncer.remember({ local: snapshotOf(answered, this.held.record.snapshot, tag) });
  }

  private async noteWaiting(): Promise<void> {
    if (this.ahead !== !!this.held.record.waiting)
      await this.syncer.remember({ waiting: this.ahead });
  }

  /** Whether the server's snapshot lacks something that has been done on this phone. */
  private get needsOwnView(): boolean {
    const { link, items, record } = this.held;
    if (record.organizer === null) return false;
    if (this.ahead || this.shown < this.done) return true;
    return link !== "online" && (!!record.local || (link === "offline" && !items.every(isSynced)));
  }

  /** Brings this phone's own view up to date, or drops it for the server's. */
  async draw(): Promise<void> {
    if (!this.needsOwnView) {
      if (this.held.record.local) await this.syncer.remember({ local: undefined });
      return;
    }
    if (!this.able) return;
    await this.inTurn(async () => {
      const { items, record } = this.held;
      const from = JSON.stringify([
        this.facts?.tag,
        record.snapshot?.tag,
        record.joined,
        this.commands.unsent.map(({ id }) => id),
        items.map((item) => [item.id, revisionOf(item)]),
      ]);
      if ((from === this.drawn && record.local) || !this.needsOwnView) return;
      const answered = await this.askNow({});
      if (this.needsOwnView) await this.show(answered, randomId());
      this.drawn = from;
    }).catch((error) => console.error("The desk could not be drawn.", error));
  }

  /** One round at a time. Resolves after a round that began later than this call. */
  sync({ checkAll = false } = {}): Promise<void> {
    this.checkAll ||= checkAll;
    this.again = true;
    if (this.alone) void this.draw();
    return (this.running ??= this.run().finally(() => (this.running = undefined)));
  }

  private async run(): Promise<void> {
    while (this.again) {
      const { checkAll } = this;
      this.again = this.checkAll = false;
      await this.load(checkAll);
      const giveUp = setTimeout(() => this.able && this.noSignal(), PATIENCE_SECONDS * 1000);
      await this.round(checkAll).catch(() => this.noSignal());
      clearTimeout(giveUp);
      await this.noteWaiting();
      void this.draw();
    }
  }

  private noSignal() {
    this.syncer.show({ link: "offline" });
    void this.draw();
  }

  /** Commands go first, since a card may name a player or a rule that one of them added. */
  private async round(checkAll: boolean): Promise<void> {
    const { organizer, phoneOnly } = this.held.record;
    if (phoneOnly) return;
    if (organizer === null && isWhole(this.facts) && !this.commands.record.unborn)
      await this.dropFacts();
    const first = organizer && (this.ahead || (checkAll && this.commands.own.length > 0));
    if (first && !(await this.sendCommands())) return;
    const done = this.ahead ? this.shown : this.done;
    await this.syncer.sync({ checkAll });
    const { link, record } = this.held;
    if (link === "no_event" && !first && (await this.refill())) this.again = true;
    if (link !== "online") return;
    this.shown = done;
    if (record.organizer && record.snapshot?.tag !== this.factsAreOf) void this.takeFacts();
  }

  /** Whether to go on. A refusal, such as of the sign-in, is left to the syncer to act on. */
  private async sendCommands(): Promise<boolean> {
    if (this.commands.record.unborn && !(await this.refill())) return false;
    const refusal = await this.commands.exchange();
    if (refusal?.code === "no_event" && (await this.refill())) await this.commands.exchange();
    return true;
  }

  /** Has the server make the event, if it holds work. One that held none was deleted on purpose. */
  private async refill(): Promise<boolean> {
    const { unborn, facts } = this.commands.record;
    const scores = [...this.held.items, ...factsOf(facts, "cards"), ...factsOf(facts, "rulings")];
    const unsent = this.commands.all.some(isUnsent);
    const closed = !!this.held.record.snapshot?.event.closed_at;
    if (!originIn(facts) || !(unborn || unsent || closed || scores.length)) return false;
    if (!(await this.isItsMaker())) return false;
    const id = await this.commands.sendOrigin();
    if (id instanceof Refusal) {
      this.syncer.show({ link: "offline", trouble: id.message });
      return false;
    }
    await this.commands.edit((all) => all.map((kept) => ({ ...kept, stored: false })));
    if (id !== this.syncer.event) await this.around.moved(id);
    else if (unborn) await this.commands.remember({ unborn: false });
    return id === this.syncer.event;
  }

  /** Nobody else may bring the event into their club, whoever has signed in on this phone since. */
  private async isItsMaker(): Promise<boolean> {
    const organizer = await this.commands.whoIsSignedIn();
    const makers = [this.held.record.organizer, ...this.commands.all.map(({ by }) => by)];
    if (!organizer || !makers.some((each) => each?.id === organizer.id)) {
      this.syncer.show({ link: "not_joined" });
      return false;
    }
    await this.syncer.remember({ organizer });
    return true;
  }

  /** In the background, so that the desk is ready for the signal to go at any moment. */
  private async takeFacts(): Promise<void> {
    const tag = (this.factsAreOf = this.held.record.snapshot?.tag);
    try {
      if (await this.commands.exchange()) throw unreachable();
    } catch {
      if (this.factsAreOf === tag) this.factsAreOf = undefined;
    }
    await this.noteWaiting();
  }

  /** Signed out, the phone keeps only what the commands' maker needs to refill a server. */
  private async dropFacts(): Promise<void> {
    this.factsAreOf = undefined;
    const origin = originIn(this.facts);
    const facts = origin && { tag: "", parts: ["origin.0"], "origin.0": [origin] };
    await this.commands.remember({ facts });
  }

  /** For signing out. Gives whether another organizer's unsent commands stay on the phone. */
  async leave(): Promise<boolean> {
    const done = this.commands.all.filter((each) => !isUnsent(each));
    await this.commands.edit(
      () => [],
      done.map(({ id }) => id),
    );
    if (!this.commands.record.unborn) await this.dropFacts();
    return this.commands.all.length > 0;
  }

  /** For when the engine has become able, and so wants all of the facts. */
  wake(): Promise<void> {
    this.factsAreOf = undefined;
    return this.sync();
  }
}

const wait = (seconds: number) => new Promise<void>((done) => setTimeout(done, seconds * 1000));

/** A server that cannot store is as good as none. */
const isNoAnswer = (error: unknown) =>
  error instanceof Refusal && (error.code === "offline" || error.status === 503);
