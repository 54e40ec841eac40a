/** The service worker, and when a new version of the app takes over. */
import { SERVICE_WORKER } from "../api/site";
import { hooks, loadAt } from "./router";

let registration: ServiceWorkerRegistration | undefined;
let outdated = false;

/** Plain http has no service worker, so the app cannot be opened again without the network. */
export const opensOffline = "serviceWorker" in navigator;

export function startWorker(midGame: () => boolean): void {
  if (!opensOffline) return;
  const workers = navigator.serviceWorker;
  let controlled = !!workers.controller;
  let target: string | undefined;
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    if (target) loadAt(target);
  });
  workers.register(SERVICE_WORKER).then(
    (made) => (registration = made),
    () => {},
  );
  const check = () => void registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, 30 * 60_000);

  // Moving between screens is the one moment when a reload costs nobody a tap or a typed word.
  hooks.beforeMoving = (url) => {
    const waiting = controlled && registration?.waiting;
    if (midGame() || !(outdated || waiting)) return false;
    target = url;
    if (waiting) waiting.postMessage("take over");
    setTimeout(() => loadAt(url), waiting ? 1500 : 0);
    return true;
  };
}

/** Asks the browser to send what is waiting even after the app is closed, where it can. */
export function syncInBackground(): void {
  const background = (registration as { sync?: { register(tag: string): Promise<void> } })?.sync;
  background?.register("cards").catch(() => {});
}
