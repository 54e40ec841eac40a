/** The event on screen: its syncer as signals, and the timers that keep it fresh. */
import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { EventCall } from "../api/client";
import { network } from "../api/network";
import type { Card, Ruling } from "../api/types";
import { afterDrawing } from "../browser/drawing";
import { syncInBackground } from "../browser/updates";
import { EventView } from "../event/view";
import type { Held } from "../storage/held";
import { indexedStore } from "../storage/indexed";
import { type EventRecord, isSynced } from "../storage/store";
import { closeDesks } from "./signIns";
import { PUBLIC, Syncer } from "./syncer";

export const store = indexedStore();
const windows = "BroadcastChannel" in self ? new BroadcastChannel("upcard") : undefined;
export const sessions = new Map<string, Session>();
/** The desk's code, which a player's phone never loads, takes over each session here. */
export const hooks = { opened: (_session: Session) => {} };
const SLOWEST_POLL_SECONDS = 10;
const ATTENTION_SECONDS = 20;

export class Session {
  readonly held: Signal<Held>;
  readonly view: ReadonlySignal<EventView | undefined>;
  /** A desk's request under this event. The screen is up to date when it resolves. */
  declare call: EventCall;
  /** What `sync` goes through. A desk puts its queue of commands here. */
  exchanges: Pick<Syncer, "sync">;
  /** How many parts of the screen are watching others play, and so want every poll. */
  watchers = 0;

  readonly syncer: Syncer;
  private clockOffset = 0;

  constructor(readonly id: string) {
    this.exchanges = this.syncer = new Syncer(id, store, network);
    this.held = signal(this.syncer.held);
    this.syncer.onChange = (held) => (this.held.value = held);
    this.syncer.onSignedOut = reloadAll;
    this.view = computed(() => {
      const held = this.held.value;
      const shown = held.record.local ?? held.record.snapshot;
      return shown && new EventView(shown, held);
    });
  }

  /** The time by the server's clock. */
  now = () => Date.now() + this.clockOffset;

  reload = () => this.syncer.load();
  remember: Syncer["remember"] = (changes) => this.syncer.remember(changes);
  discard = (id: string) => this.syncer.discard(id);

  /** Keeps the event on a phone that has just been let in. */
  async enter(joined: EventRecord["joined"]): Promise<void> {
    await this.reload();
    await this.remember({ joined, scanned: undefined, movedTo: undefined });
    await this.sync({ checkAll: true });
  }

  sync = async (options?: { checkAll: boolean }): Promise<void> => {
    const before = this.syncer.serverTime;
    await this.exchanges.sync(options);
    const { serverTime, held } = this.syncer;
    if (serverTime && serverTime !== before) this.clockOffset = serverTime - Date.now();
    if (held.link === "offline" && !held.items.every(isSynced)) syncInBackground();
  };

  save = (card: Card, options?: Parameters<Syncer["save"]>[1]) =>
    this.syncer.save(card, options).then(this.saved);

  rule = (ruling: Ruling) => this.syncer.rule(ruling).then(this.saved);

  /** Tells other windows and the server, once what was saved has been drawn. */
  saved = () =>
    afterDrawing(() => {
      windows?.postMessage("changed");
      void this.sync();
    });

  /**
   * Polls while the page is visible, and gives the function that stops it. A phone that lies
   * untouched on the table polls a third as often, which is most of a night's data saved.
   */
  follow(unattended: boolean): () => void {
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    let idleSeconds = 0;
    let sincePoll = 0;
    const wait = () => {
      const seconds = Math.min(1, this.syncer.pollSeconds);
      if (!stopped) timer = setTimeout(() => tick(seconds), seconds * 1000);
    };
    const tick = async (seconds: number) => {
      const { pollSeconds, held } = this.syncer;
      idleSeconds += seconds;
      sincePoll += seconds;
      const watching = unattended || (this.watchers > 0 && idleSeconds < ATTENTION_SECONDS);
      const eager = watching || !held.items.every(isSynced) || !held.record.snapshot;
      const due = eager ? pollSeconds : Math.min(SLOWEST_POLL_SECONDS, pollSeconds * 3.4);
      if (!document.hidden && sincePoll >= due) {
        sincePoll = 0;
        await this.sync();
      }
      wait();
    };
    const touched = () => (idleSeconds = 0);
    const wake = () => {
      touched();
      if (!document.hidden) void this.reload().then(() => this.sync({ checkAll: true }));
    };
    const listeners: [EventTarget | undefined, string, () => unknown][] = [
      [document, "visibilitychange", wake],
      [window, "online", wake],
      [window, "click", touched],
      [windows, "message", this.reload],
    ];
    for (const [target, type, listener] of listeners) target?.addEventListener(type, listener);
    void this.sync({ checkAll: true }).then(wait);
    return () => {
      stopped = true;
      clearTimeout(timer);
      for (const [target, type, listener] of listeners) target?.removeEventListener(type, listener);
    };
  }
}

export function sessionFor(id: string): Session {
  if (!sessions.has(id)) hooks.opened(sessions.set(id, new Session(id)).get(id)!);
  return sessions.get(id)!;
}

async function reloadAll(): Promise<void> {
  windows?.postMessage("changed");
  await Promise.all([...sessions.values()].map((session) => session.reload()));
}

/** For when the server says that nobody is signed in on this phone. */
export const closeEveryDesk = () => closeDesks(store).then(reloadAll, () => {});

/** The event being followed, if any. */
export let onScreen: Session | undefined;

/** The desk and the TV poll at the full rate, touched or not. */
export function useSession(id: string, unattended = id.startsWith(PUBLIC)): Session {
  const session = sessionFor(id);
  useEffect(() => {
    onScreen = session;
    const stop = session.follow(unattended);
    return () => {
      if (onScreen === session) onScreen = undefined;
      stop();
    };
  }, [session, unattended]);
  return session;
}

/** Polls at the server's full rate while this component is shown and the phone is in use. */
export function useWatching(session: Session, on = true): void {
  useEffect(() => {
    session.watchers += Number(on);
    return () => void (session.watchers -= Number(on));
  }, [session, on]);
}

/** What every screen within an event is given. */
export interface InEvent {
  session: Session;
  view: EventView;
}
