export interface Reply {
  status: number;
  /** Undefined unless the reply is JSON, which a Wi-Fi login page is not. */
  json?: unknown;
  header(name: string): string | null;
}

export interface Options {
  body?: unknown;
  headers?: Record<string, string>;
  seconds?: number;
}

/** Rejects only when no reply came. The path is under /api/v1/. */
export type Network = (method: string, path: string, options?: Options) => Promise<Reply>;

export const network: Network = async (method, path, { body, headers, seconds = 12 } = {}) => {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  const asIs = body === undefined || body instanceof FormData;
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method,
      body: asIs ? body : JSON.stringify(body),
      headers: { ...(asIs ? {} : { "Content-Type": "application/json" }), ...headers },
      signal: stop.signal,
      // A tenth of each poll's bytes. A write keeps it, or its Origin would be sent as "null".
      referrer: method === "GET" ? "" : undefined,
    });
    const text = await response.text();
    const isJson = text && response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      json: isJson ? JSON.parse(text) : undefined,
      header: (name) => response.headers.get(name),
    };
  } finally {
    clearTimeout(timer);
  }
};

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

export function refusalIn(reply: Reply): Refusal | undefined {
  const { code, message } = (reply.json ?? {}) as { code?: string; message?: string };
  if (reply.status >= 400 && code && message) return new Refusal(code, message, reply.status);
  // A proxy in front of the server may have a lower limit, and says so in its own way.
  if (reply.status === 413) return new Refusal("too_large", "That is too large to send.", 413);
  return undefined;
}

/** The server's own limit. On a weak signal a larger file would time out before it was refused. */
const MAX_UPLOAD_BYTES = 5_500_000;

function checkSize(form: FormData): void {
  let bytes = 0;
  form.forEach((value) => (bytes += typeof value === "string" ? 0 : value.size));
  if (bytes > MAX_UPLOAD_BYTES)
    throw new Refusal("too_large", "The file is larger than 5 MB.", 413);
}

/** One request that needs a signal. Rejects with a `Refusal` whose message can be shown. */
export async function call<T = void>(method: string, path: string, body?: unknown): Promise<T> {
  if (body instanceof FormData) checkSize(body);
  const reply = await network(method, path, { body, seconds: 30 }).catch(() => undefined);
  if (reply && reply.status < 300 && (reply.json !== undefined || reply.status === 204)) {
    return reply.json as T;
  }
  throw (
    (reply && refusalIn(reply)) ??
    new Refusal("offline", "Upcard cannot be reached. Check your signal, then try again.")
  );
}
