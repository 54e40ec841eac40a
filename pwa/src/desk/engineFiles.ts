/**
 * The engine's files on this phone, for the page and the service worker.
 *
 * Each is downloaded as a plain `.gz` file, then unpacked, checked and stored with its headers
 * here. So it is small and correct from any file server, and only the service worker serves it.
 */
import built from "../../generated/engine.json";
import { afterSilence } from "./engineSilence";

export interface EngineFile {
  /** From the app's folder. It changes whenever the file does. */
  path: string;
  /** In bytes. */
  download: number;
  sha256: string;
}

export const FILES: EngineFile[] = built;

/** What a page asks a service worker, for the `FILES` of that worker's version. */
export const WHICH_FILES = "which engine files";

const SECONDS_TO_STALL = 30;

const TYPES: Record<string, string> = {
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  wasm: "application/wasm",
  zip: "application/zip",
};

/** A worker is held to the policy that came with its script, so only it may run WebAssembly. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** One host may have the app in several folders. A phone with this cache is a desk. */
export const cacheName = (app: string) => `upcard-engine ${app}`;

export const addressOf = (name: string, app: string) =>
  app + FILES.find(({ path }) => path.endsWith(`/${name}`))!.path;

export async function lacking(files: EngineFile[], app: string): Promise<EngineFile[]> {
  const stored = await (await caches.open(cacheName(app))).keys();
  return files.filter(({ path }) => !stored.some(({ url }) => url === app + path));
}

/** Stores those that are lacking, in order. `progress` counts the bytes of all of them. */
export async function storeFiles(
  files: EngineFile[],
  app: string,
  progress: (done: number, total: number) => void = () => {},
): Promise<void> {
  const bytesOf = (some: EngineFile[]) => some.reduce((sum, file) => sum + file.download, 0);
  const wanted = await lacking(files, app);
  const cache = await caches.open(cacheName(app));
  const total = bytesOf(files);
  let done = total - bytesOf(wanted);
  for (const file of wanted) {
    progress(done, total);
    const packed = await download(`${app}${file.path}.gz`, (bytes) =>
      progress(done + Math.min(bytes, file.download), total),
    );
    await cache.put(app + file.path, await unpack(packed, file));
    done += file.download;
  }
}

async function download(url: string, progress: (bytes: number) => void): Promise<Blob> {
  const stalled = new AbortController();
  const watch = () => afterSilence(SECONDS_TO_STALL, () => stalled.abort());
  let heard = watch();
  try {
    // The browser's own cache would hold a second copy, or keep a bad one.
    const reply = await fetch(url, { cache: "no-store", signal: stalled.signal });
    if (!reply.ok) throw new Error(`${url} gave ${reply.status}.`);
    const reader = reply.body!.getReader();
    const pieces = [];
    for (let bytes = 0; ;) {
      const { value } = await reader.read();
      if (!value) return new Blob(pieces);
      heard();
      heard = watch();
      pieces.push(value);
      progress((bytes += value.length));
    }
  } finally {
    heard();
  }
}

async function unpack(packed: Blob, { path, sha256 }: EngineFile): Promise<Response> {
  // Some servers mark a `.gz` file as encoded, and then the browser has unpacked it already.
  const [first, second] = new Uint8Array(await packed.slice(0, 2).arrayBuffer());
  const stream =
    first === 0x1f && second === 0x8b
      ? packed.stream().pipeThrough(new DecompressionStream("gzip"))
      : packed.stream();
  const bytes = await new Response(stream).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256)
    throw new Error(`${path} arrived damaged.`);
  const type = TYPES[path.split(".").pop()!]!;
  return new Response(bytes, {
    headers: { "Content-Type": type, "Content-Security-Policy": WORKER_POLICY },
  });
}
