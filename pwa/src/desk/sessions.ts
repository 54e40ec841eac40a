/** Puts a desk behind each session, on a phone where an organizer has signed in. */
import { effect, signal } from "@preact/signals";
import { answerTo, type Checked, type EventCall } from "../api/client";
import { network, Refusal } from "../api/network";
import type { Method } from "../api/routes";
import { note, recall } from "../browser/preferences";
import { go, path } from "../browser/router";
import { indexedStore } from "../storage/indexed";
import { hooks, onScreen, type Session, sessionFor, sessions, store } from "../sync/session";
import { Desk } from "./desk";
import { askEngine, engineState, startEngine } from "./engine";
import { type DeskStore, isUnsent } from "./kept";
import type { Asking, Engine } from "./local";
import { moveEvent } from "./moving";
import ROUTES from "./routes.json";

/** The same tables as the cards have, in a database of its own that older apps never open. */
export const deskStore = indexedStore("upcard-desk") as unknown as DeskStore;

const STATES = { idle: "starting", fetching: "later" } as const;

export const engine: Engine = {
  state: ({ is } = engineState.peek()) => (is === "idle" || is === "fetching" ? STATES[is] : is),
  ask: askEngine,
};

const desks = new WeakMap<Session, Desk>();
const changes = signal(0);

/** A component that calls this is drawn again when the desk's commands or facts change. */
export function deskOf(session: Session): Desk {
  void changes.value;
  return desks.get(session)!;
}

function attach(session: Session): void {
  const desk = new Desk(session.syncer, {
    store: deskStore,
    network,
    engine,
    now: session.now,
    moved: (id) => moved(session, id),
  });
  desk.commands.onChange = () => (changes.value = changes.peek() + 1);
  desks.set(session, desk);
  session.exchanges = desk;
  session.call = callsOf(session, desk);
}

/** A night with no server waits for the engine, since nothing else can answer. */
async function engineFor(session: Session): Promise<void> {
  if (!session.held.peek().record.phoneOnly) return;
  await askEngine('{"test":true}').catch(() => {});
  if (!desks.get(session)!.able) throw new Refusal("no_engine", NOT_RUNNING);
}

const NOT_RUNNING = "The desk cannot start on this phone just now. The night is still saved here.";

/** Answers a request that changes nothing. `online` asks the server. */
export async function readAt(
  session: Session,
  read: NonNullable<Asking["read"]>,
  online: () => Promise<unknown>,
): Promise<unknown> {
  const desk = desks.get(session)!;
  await desk.load();
  if (!desk.able) await engineFor(session);
  return desk.read(read, online);
}

function callsOf(session: Session, desk: Desk): EventCall {
  const answer = async (method: Method, within: string, request: Checked = {}) => {
    const name = `${method} ${within}`;
    const params = { ...request.params, event_id: session.id };
    const whole = `events/{event_id}${within && "/"}${within}`;
    const online = () => answerTo(method, whole, { ...request, params });
    if (ROUTES.writes.includes(name)) {
      await desk.load();
      if (!desk.able) await engineFor(session);
      return desk.write(method as "PUT", within, request);
    }
    if (ROUTES.reads.includes(name)) {
      const body = (request.body ?? request.query) as Record<string, unknown>;
      return readAt(session, { method, path: within, params: request.params as {}, body }, online);
    }
    if (session.held.peek().record.phoneOnly)
      throw new Refusal("no_server", "That needs a server.");
    // An upload may take all of a weak signal, and leave none for a poll.
    const answered = await (request.form ? online() : desk.needsServer(online()));
    if (method !== "GET") await session.sync();
    return answered;
  };
  return (method, within, ...[request]) => answer(method, within, request as Checked) as never;
}

async function moved(from: Session, id: string): Promise<void> {
  await moveEvent(store, deskStore, from.id, id);
  await sessionFor(id).reload();
  await desks.get(sessionFor(id))!.load(true);
  for (const key of ["desk", "event"]) if (recall(key) === from.id) note(key, id);
  if (path.peek().includes(from.id)) go(path.peek().replace(from.id, id), { replace: true });
  await Promise.all([from.reload(), desks.get(from)!.load(true)]);
  void sessionFor(id).sync({ checkAll: true });
}

/** Sends what waits under events that are not on screen, which also refills a restored server. */
async function sweepDesks(): Promise<void> {
  // In this order, a night that is being begun is never seen with its facts and no record.
  const [kept, held] = [await deskStore.records(), await store.records()];
  for (const { id } of kept) {
    if (held.some((record) => record.id === id && record.phoneOnly)) continue;
    const commands = await deskStore.edit(id, () => ({}));
    const unsent = commands.some(isUnsent);
    if (!unsent && !held.some((record) => record.id === id)) await deskStore.forget(id);
    else if (id !== onScreen?.id) await sessionFor(id).sync({ checkAll: true });
  }
}

async function sendWaiting(): Promise<void> {
  for (const { id, waiting, phoneOnly } of await store.records()) {
    if (waiting && !phoneOnly && id !== onScreen?.id) await sessionFor(id).sync();
  }
}

const RETRY_MS = 15_000;
let started = false;

/** Harmless to call again. */
export function startDesks(): void {
  if (started) return;
  started = true;
  sessions.forEach(attach);
  hooks.opened = attach;
  if (recall("desk")) startEngine();
  effect(() => {
    if (engineState.value.is === "ready" && onScreen) void desks.get(onScreen)!.wake();
  });
  setTimeout(() => sweepDesks().catch(() => {}), 3000);
  setInterval(() => sendWaiting().catch(() => {}), RETRY_MS);
}
