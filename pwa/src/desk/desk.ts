/**
 * One event's desk. The server answers while it can, and otherwise the engine on this phone does.
 * Storage, the network and the engine are passed in.
 */
import { type Checked, unreachable } from "../api/client";
import { type Network, Refusal } from "../api/network";
import { randomId } from "../storage/store";
import type { Syncer } from "../sync/syncer";
import { Commands } from "./commands";
import { type Command, type DeskStore, isUnsent, isWhole, originIn } from "./kept";
import type { Answered, Asking, Engine } from "./local";
import { OwnView } from "./ownView";
import { refill } from "./refill";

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
  readonly own: OwnView;

  private loading?: Promise<void>;
  private running?: Promise<void>;
  private again = false;
  private checkAll = true;
  private factsAreOf?: string;

  constructor(
    private syncer: Syncer,
    private around: Surroundings,
  ) {
    const wantsFacts = () => around.engine.state() !== "unable" || isWhole(this.facts);
    this.commands = new Commands(syncer, around.store, around.network, wantsFacts);
    this.own = new OwnView(syncer, this.commands, around.engine, around.now);
  }

  private get facts() {
    return this.commands.record.facts;
  }

  private get held() {
    return this.syncer.held;
  }

  get able(): boolean {
    return this.own.able;
  }

  get ahead(): boolean {
    return this.commands.ahead;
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
      // An event that a restore has lost comes back with this desk's unsent commands.
      if (!able || !(isNoAnswer(result) || result.code === "no_event")) throw result;
      // The server may yet carry it out. It has the same id here, so it counts once.
      this.syncer.show({ link: "offline" });
      return this.writeHere(command);
    }
    this.own.done++;
    await Promise.race([this.sync(), patience ?? new Promise(() => {})]);
    if (able && this.own.shown < this.own.done) await this.own.draw();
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

  /** For a request that only the server can answer. A slow answer is waited for, while polls work. */
  needsServer<T>(answer: Promise<T>): Promise<T> {
    let answered = false;
    const giveUp = async () => {
      await wait(3 - PATIENCE_SECONDS);
      if (answered || !this.able) return answer;
      const polled = this.sync().then(() => this.held.link !== "offline");
      if (await Promise.race([polled, wait(PATIENCE_SECONDS)])) return answer;
      throw unreachable();
    };
    return Promise.race([answer.finally(() => (answered = true)), giveUp()]);
  }

  ask(asking: Partial<Asking>): Promise<Answered> {
    return this.own.ask(asking);
  }

  private async writeHere(command: Command): Promise<unknown> {
    const name = `${command.method} ${command.path}`;
    const answer = await (this.around.engine.state() === "starting" && name in AT_THE_DOOR
      ? this.commands.keep(command).then(() => AT_THE_DOOR[name])
      : this.own.carryOut(command));
    this.own.done++;
    await this.noteWaiting();
    void this.sync();
    return answer ?? undefined;
  }

  private async noteWaiting(): Promise<void> {
    if (this.ahead !== !!this.held.record.waiting)
      await this.syncer.remember({ waiting: this.ahead });
  }

  /** One round at a time. Resolves after a round that began later than this call. */
  sync({ checkAll = false } = {}): Promise<void> {
    this.checkAll ||= checkAll;
    this.again = true;
    if (this.alone) void this.own.draw();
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
      void this.own.draw();
    }
  }

  private noSignal() {
    this.syncer.show({ link: "offline" });
    void this.own.draw();
  }

  /** Commands go first, since a card may name a player or a rule that one of them added. */
  private async round(checkAll: boolean): Promise<void> {
    const { organizer, phoneOnly } = this.held.record;
    if (phoneOnly) return;
    if (organizer === null && isWhole(this.facts) && !this.commands.record.unborn)
      await this.dropFacts();
    const first = organizer && (this.ahead || (checkAll && this.commands.own.length > 0));
    if (first && !(await this.sendCommands())) return;
    const done = this.ahead ? this.own.shown : this.own.done;
    await this.syncer.sync({ checkAll });
    const { link, record } = this.held;
    if (link === "no_event" && !first && (await this.refill())) this.again = true;
    if (link !== "online") return;
    this.own.shown = done;
    if (record.organizer && record.snapshot?.tag !== this.factsAreOf) void this.takeFacts();
  }

  /** Whether to go on. A refusal, such as of the sign-in, is left to the syncer to act on. */
  private async sendCommands(): Promise<boolean> {
    if (this.commands.record.unborn && !(await this.refill())) return false;
    const refusal = await this.commands.exchange();
    if (refusal?.code === "no_event" && (await this.refill())) await this.commands.exchange();
    return true;
  }

  /** Whether the server now has the event, under this id. */
  private async refill(): Promise<boolean> {
    const id = await refill(this.syncer, this.commands);
    if (id && id !== this.syncer.event) await this.around.moved(id);
    return id === this.syncer.event;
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
    const othersWait = this.commands.all.length > 0;
    if (!othersWait) await this.around.store.forget(this.syncer.event);
    else if (!this.commands.record.unborn) await this.dropFacts();
    await this.commands.load();
    return othersWait;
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
