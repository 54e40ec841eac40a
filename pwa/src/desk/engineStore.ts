/** Gets the app and its engine onto the phone, so that both outlast a restart with no signal. */
import { SERVICE_WORKER } from "../api/site";
import { cacheName, type EngineFile, FILES, lacking, storeFiles, WHICH_FILES } from "./engineFiles";
import { afterSilence } from "./engineSilence";

const SECONDS_TO_INSTALL = 120;
const SECONDS_TO_ANSWER = 10;

export const isFull = (error: unknown) => (error as Error | null)?.name === "QuotaExceededError";

/** Gives the address of the app's folder. With everything stored, it sends no request. */
export async function storeEngine(progress: (done: number, total: number) => void) {
  const workers = navigator.serviceWorker;
  const nearest = await workers.getRegistration();
  // A folder further up the host may have a service worker of its own.
  const found =
    nearest?.scope === new URL(".", new URL(SERVICE_WORKER, location.href)).href
      ? nearest
      : undefined;
  if (!found?.active)
    progress(
      0,
      FILES.reduce((sum, file) => sum + file.download, 0),
    );
  // A first visit that was cut short leaves no service worker.
  const registration = found ?? (await workers.register(SERVICE_WORKER));
  const app = registration.scope;
  try {
    if ((await lacking(FILES, app)).length) {
      // Otherwise a phone that runs short of room may clear it all without asking.
      void navigator.storage?.persist?.();
      await storeFiles([...(await nextVersionsFiles(registration)), ...FILES], app, progress);
    }
  } catch (error) {
    // Half an engine is of no use, and scores need the room.
    if (isFull(error)) await caches.delete(cacheName(app));
    // The server may have a newer version by now, and only that one's files.
    else registration.update().catch(() => {});
    throw error;
  }
  await controlledBy(registration);
  return app;
}

/**
 * A version that arrived before this phone was a desk has fetched no engine, and takes over at the
 * next restart. Its files go first, so that a phone which has this version's has those too.
 */
async function nextVersionsFiles({ active, waiting, installing }: ServiceWorkerRegistration) {
  const coming = active ? [waiting, installing].filter((worker) => !!worker) : [];
  const files = (await Promise.all(coming.map(filesOf))).flat();
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const { path } of FILES) byPath.delete(path);
  return [...byPath.values()];
}

function filesOf(worker: ServiceWorker): Promise<EngineFile[]> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    afterSilence(SECONDS_TO_ANSWER, () => reject(new Error("The next version did not answer.")));
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(WHICH_FILES, [port2]);
  });
}

/** A service worker controls a page only once it has stored the whole app. */
function controlledBy(registration: ServiceWorkerRegistration): Promise<void> {
  const workers = navigator.serviceWorker;
  return new Promise((resolve, reject) => {
    if (workers.controller && workers.controller.scriptURL === registration.active?.scriptURL)
      return resolve();
    const fail = () => reject(new Error("The app was not stored."));
    const first = registration.active ?? registration.waiting ?? registration.installing;
    if (!first) return fail();
    afterSilence(SECONDS_TO_INSTALL, fail);
    first.addEventListener("statechange", () => first.state === "redundant" && fail());
    workers.addEventListener("controllerchange", () => resolve(), { once: true });
    // A forced reload bypasses the service worker.
    registration.active?.postMessage("claim");
  });
}
