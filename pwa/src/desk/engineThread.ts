/** The page's end of one web worker. */
import { addressOf } from "./engineFiles";
import { afterSilence } from "./engineSilence";
import type { Addresses, Reply } from "./engineWorker";

/** A worker that the browser ends sends no event. A start takes a slow phone some ten seconds. */
const SECONDS_TO_ANSWER = 90;

/** Takes one request at a time. */
export type Thread = (request: string) => Promise<Reply>;

/** Resolves once Python has passed its self-test. `app` is the address of the app's folder. */
export async function startThread(app: string): Promise<Thread> {
  const worker = new Worker(addressOf("worker.js", app), { type: "module" });
  let death: Reply | undefined;
  const send = (message: Addresses | string) =>
    new Promise<Reply>((resolve) => {
      if (death) return resolve(death);
      const heard = afterSilence(SECONDS_TO_ANSWER, () => settle({ died: "It did not answer." }));
      function settle(reply: Reply) {
        heard();
        if ("died" in reply) {
          death = reply;
          worker.terminate();
        }
        resolve(reply);
      }
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = (event) => {
        event.preventDefault();
        settle({ died: event.message || "Its script did not load." });
      };
      worker.postMessage(message);
    });

  const started = await send({
    loader: addressOf("pyodide.mjs", app),
    stdlib: addressOf("stdlib.zip", app),
    upcard: addressOf("upcard.zip", app),
  });
  if ("died" in started) throw new Error(started.died);
  return send;
}
