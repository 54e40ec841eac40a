import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { network } from "../api/network";
import { indexedStore } from "../storage/indexed";
import { sweep } from "../sync/sweep";
import "./engine";
import "./push";

declare const self: ServiceWorkerGlobalScope;

// One version's files are cached together, so a page never runs a mix of two.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
const page = createHandlerBoundToURL("index.html");
if (location.search === "?site") {
  // The host's other pages, even in this folder, are not the app's.
  registerRoute(({ url }) => url.origin + url.pathname === self.registration.scope, page);
} else {
  registerRoute(new NavigationRoute(page, { denylist: [/^\/(api|p)\//, /^\/healthz/] }));
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The page says when a new version may take over, which is never during a game.
self.addEventListener("message", (event) => {
  if (event.data === "take over") void self.skipWaiting();
});

self.addEventListener("sync", (event) => {
  const sending = sweep(indexedStore(), network).then((allSent) => {
    new BroadcastChannel("upcard").postMessage("changed");
    if (!allSent) throw new Error("No signal yet, so the browser should try again.");
  });
  (event as ExtendableEvent).waitUntil(sending);
});
