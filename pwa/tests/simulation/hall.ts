/** The hall's Wi-Fi, and phones that run the app's own sync code over it. */
import type { Network, Options, Reply } from "../../src/api/network";
import { EventView } from "../../src/event/view";
import { Syncer } from "../../src/sync/syncer";
import { memoryStore } from "../memory";
import type { Chance } from "./chance";

/** One browser's cookies and a perfect line to the server. */
export function line(site: string): Network {
  const cookies = new Map<string, string>();
  return async (method, path, { body, headers }: Options = {}) => {
    const response = await fetch(`${site}/api/v1/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: {
        "Content-Type": "application/json",
        Cookie: [...cookies.values()].join("; "),
        ...headers,
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      cookies.set(cookie.split("=")[0]!, cookie.split(";")[0]!);
    }
    const text = await response.text();
    if (response.status >= 500) throw new ServerFailed(`${method} ${path}: ${text}`);
    return {
      status: response.status,
      json: text ? JSON.parse(text) : undefined,
      header: (name) => response.headers.get(name),
    };
  };
}

export class ServerFailed extends Error {
  static seen: string[] = [];
  constructor(message: string) {
    super(message);
    ServerFailed.seen.push(message);
  }
}

export class Wifi {
  /** How often each kind of fault has struck. */
  readonly struck: Record<string, number> = {};
  private late: (() => Promise<Reply>)[] = [];

  constructor(
    readonly chance: Chance,
    public faulty: boolean,
  ) {}

  strikes(fault: string, share: number): boolean {
    const now = this.faulty && this.chance.odds(share);
    if (now) this.struck[fault] = (this.struck[fault] ?? 0) + 1;
    return now;
  }

  async carry(send: () => Promise<Reply>): Promise<Reply> {
    if (this.late.length && this.chance.odds(0.15)) {
      await this.late.splice(this.chance.between(0, this.late.length - 1), 1)[0]!();
    }
    if (this.strikes("dropped", 0.15)) throw new Error("Dropped");
    if (this.strikes("login page", 0.04)) return { status: 200, header: () => null };
    if (this.strikes("bad gateway", 0.04)) return { status: 502, header: () => null };
    if (this.strikes("reordered", 0.1)) {
      this.late.push(send);
      throw new Error("Timed out");
    }
    if (this.strikes("repeated", 0.1)) this.late.push(send);
    const reply = await send();
    if (this.strikes("reply lost", 0.15)) throw new Error("Reply lost");
    return reply;
  }

  async heal(): Promise<void> {
    this.faulty = false;
    for (const send of this.late.splice(0)) await send();
  }
}

export class Phone {
  syncer!: Syncer;
  /** Flat, or out of range, until the end of the night. */
  cutOff = false;
  /** What its owner does while the next request is out. */
  meanwhile?: () => Promise<unknown>;
  private store = memoryStore();

  constructor(
    private event: string,
    readonly line: Network,
    private wifi: Wifi,
    private clockError: number,
  ) {}

  /** The app is closed and opened: only what is in storage is left. */
  async open(): Promise<void> {
    this.syncer = new Syncer(this.event, this.store, async (...request) => {
      if (this.cutOff) throw new Error("No signal");
      try {
        return await this.wifi.carry(() => this.line(...request));
      } finally {
        await this.catchUp();
      }
    });
    await this.syncer.load();
  }

  async catchUp(): Promise<void> {
    const act = this.meanwhile;
    this.meanwhile = undefined;
    await act?.();
  }

  async sync(): Promise<void> {
    const right = Date.now;
    Date.now = () => right() + this.clockError;
    await this.syncer.sync().finally(() => (Date.now = right));
  }

  get view(): EventView {
    return new EventView(this.syncer.held.record.snapshot!, this.syncer.held);
  }
}
