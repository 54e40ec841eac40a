import { isSite } from "./site";

export interface Reply<Json = unknown> {
  status: number;
  /** Undefined unless the reply is JSON, which a Wi-Fi login page is not. */
  json?: Json;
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
  if (isSite) throw new Error("There is no server.");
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
