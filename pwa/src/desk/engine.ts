/** The Python engine on an organizer's phone: whether it is ready, and asking it. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { unlessItCrashes } from "./engineCrashes";
import { FILES, lacking } from "./engineFiles";
import { isFull, storeEngine } from "./engineStore";
import { startThread, type Thread } from "./engineThread";

export type EngineState =
  | { is: "idle" }
  /** In bytes of the download. */
  | { is: "fetching"; done: number; total: number }
  /** The engine and the app are both stored on the phone. */
  | { is: "starting" }
  | { is: "ready" }
  | { is: "unable"; why: "old_browser" | "plain_http" | "no_space" | "not_fetched" };

type Why = Extract<EngineState, { is: "unable" }>["why"];

const state = signal<EngineState>({ is: "idle" });
export const engineState: ReadonlySignal<EngineState> = state;

let thread: Promise<Thread | Why> | undefined;
let lastAsked: Promise<unknown> = Promise.resolve();

/** Harmless to call again. After "not_fetched" it tries again. */
export function startEngine(): void {
  const now = state.peek();
  if (!thread || (now.is === "unable" && now.why === "not_fetched")) restart();
}

/** Answers come in the order of asking. It rejects if the engine is unable, or Python raises. */
export function askEngine(request: string): Promise<string> {
  if (!thread) restart();
  const answer = lastAsked.then(() => ask(request));
  lastAsked = answer.catch(() => {});
  return answer;
}

/** A request that ends two workers in a row is taken to be the cause. */
async function ask(request: string, again = true): Promise<string> {
  const send = await thread!;
  if (typeof send === "string") throw new Error(`The engine cannot run: ${send}.`);
  const reply = await send(request);
  if ("answer" in reply) return reply.answer;
  if ("raised" in reply) throw new Error(reply.raised);
  restart("starting");
  if (again) return ask(request, false);
  throw new Error(`The engine stopped: ${reply.died}`);
}

function restart(meanwhile: "idle" | "starting" = "idle"): void {
  thread = start().then((started) => {
    state.value = typeof started === "string" ? { is: "unable", why: started } : { is: "ready" };
    return started;
  });
  state.value = { is: meanwhile };
}

async function start(): Promise<Thread | Why> {
  if (!isSecureContext) return "plain_http";
  const needs = ["Worker", "WebAssembly", "DecompressionStream", "caches"];
  if (!navigator.serviceWorker || !needs.every((name) => name in window)) return "old_browser";

  let app: string;
  try {
    app = await storeEngine((done, total) => (state.value = { is: "fetching", done, total }));
  } catch (error) {
    console.warn("The engine was not stored.", error);
    return isFull(error) ? "no_space" : "not_fetched";
  }
  state.value = { is: "starting" };
  try {
    return await unlessItCrashes(() => startThread(app));
  } catch (error) {
    console.warn("The engine failed its self-test.", error);
    const gone = await lacking(FILES, app).catch(() => FILES);
    return gone.length ? "not_fetched" : "old_browser";
  }
}
