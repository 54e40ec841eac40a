/** An organizer's phone, which runs the app's own desk code over the hall's Wi-Fi. */
import { type Network, Refusal } from "../../src/api/network";
import { Desk } from "../../src/desk/desk";
import type { DeskStore } from "../../src/desk/kept";
import { EventView } from "../../src/event/view";
import { Syncer } from "../../src/sync/syncer";
import { memoryStore } from "../memory";
import type { Wifi } from "./hall";

let starts = 0;

export class DeskPhone {
  desk!: Desk;
  syncer!: Syncer;
  cutOff = false;
  /** As it is for some seconds after the app opens. */
  engineStarting = false;
  private store = memoryStore();
  private deskStore = memoryStore() as unknown as DeskStore;
  private out = 0;

  constructor(
    private site: string,
    private event: string,
    private line: Network,
    private wifi: Wifi,
    private clockError: number,
  ) {}

  private counted<T>(work: Promise<T>): Promise<T> {
    this.out++;
    return work.finally(() => this.out--);
  }

  /** Resolves once the desk has nothing under way in the background. */
  async quiet(): Promise<void> {
    do await new Promise((next) => setTimeout(next, 1));
    while (this.out);
  }

  /** The app is closed and opened: only what is in storage is left. */
  async open(): Promise<void> {
    const network: Network = (...request) =>
      this.cutOff
        ? Promise.reject(new Error("No signal"))
        : this.counted(this.wifi.carry(() => this.line(...request)));
    const address = `${this.site}/simulation/engine/${starts++}`;
    const answer = async (body: string) => {
      const reply = await fetch(address, { method: "POST", body });
      if (!reply.ok) throw new Error("The engine raised an error.");
      return reply.text();
    };
    this.syncer = new Syncer(this.event, this.store, network);
    this.desk = new Desk(this.syncer, {
      store: this.deskStore,
      network,
      engine: {
        state: () => (this.engineStarting ? "starting" : "ready"),
        ask: (body) => this.counted(answer(body)),
      },
      now: () => Date.now() + this.clockError,
      moved: () => Promise.reject(new Error("The night has no twin to move to.")),
    });
    await this.sync({ checkAll: true });
  }

  async sync(options?: { checkAll: boolean }): Promise<void> {
    await this.desk.sync(options);
    await this.quiet();
  }

  /** Gives undefined for an act that the organizer is told did not go through. */
  private async attempt(work: Promise<unknown>): Promise<any> {
    try {
      return (await work) ?? null;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    } finally {
      await this.quiet();
    }
  }

  write(method: string, path: string, body: object = {}, params?: object) {
    return this.attempt(this.desk.write(method as "POST", path, { body, params }));
  }

  read(method: string, path: string, body?: Record<string, unknown>) {
    const online = async () => {
      const ask = () => this.line(method, `events/${this.event}/${path}`, { body });
      const reply = this.cutOff ? undefined : await this.wifi.carry(ask).catch(() => undefined);
      if (!reply?.json) throw new Refusal("offline", "");
      if (reply.status >= 400) throw new Refusal("refused", "", reply.status);
      return reply.json;
    };
    return this.attempt(this.desk.read({ method, path, body }, online));
  }

  get view(): EventView {
    const { held } = this.syncer;
    return new EventView(held.record.local ?? held.record.snapshot!, held);
  }
}
