/** `upcard site` marks its page. That app has no server, and may be in any folder of its host. */
export const isSite = !!(globalThis as Page).document?.querySelector("[data-site]");

type Page = { document?: { querySelector(selector: string): unknown } };

/** The service worker reads which kind it is from its own address. */
export const SERVICE_WORKER = isSite ? "sw.js?site" : "/sw.js";
