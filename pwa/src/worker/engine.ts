/** Serving the desk's engine, and keeping it in step with the app. A player's phone has none. */
import { registerRoute } from "workbox-routing";
import { cacheName, FILES, storeFiles, WHICH_FILES } from "../desk/engineFiles";

declare const self: ServiceWorkerGlobalScope;

const app = self.registration.scope;
const name = cacheName(app);

registerRoute(
  ({ url }) => url.href.startsWith(`${app}engine/`) && !url.pathname.endsWith(".gz"),
  async ({ url }) => (await caches.match(url.href, { cacheName: name })) ?? Response.error(),
);

self.addEventListener("install", (event) => event.waitUntil(bringEngineAlong()));
self.addEventListener("activate", (event) => event.waitUntil(removeOldFiles()));

self.addEventListener("message", (event) => {
  if (event.data === WHICH_FILES) event.ports[0]?.postMessage(FILES);
  if (event.data === "claim") event.waitUntil(self.clients.claim());
});

/** On a desk, an update installs with its engine or not at all. Until then the old pair works. */
async function bringEngineAlong(): Promise<void> {
  if (self.registration.active && (await caches.has(name))) await storeFiles(FILES, app);
}

async function removeOldFiles(): Promise<void> {
  if (!(await caches.has(name))) return;
  const cache = await caches.open(name);
  const stored = await cache.keys();
  // Some may be a still newer version's, which will clear up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const old = stored.filter(({ url }) => !FILES.some(({ path }) => url === app + path));
  await Promise.all(old.map((file) => cache.delete(file)));
}
