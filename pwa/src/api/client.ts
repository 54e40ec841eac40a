/** Requests whose method, path, parameters, body and reply the compiler checks. */
import { type Network, network, type Options, Refusal, refusalIn, type Reply } from "./network";
import type { Answer, Arguments, EventPath, InEventPath, Method, Path, Request } from "./routes";

/** Any route's request, once the compiler has checked it. */
export interface Checked {
  params?: object;
  query?: unknown;
  body?: unknown;
  form?: unknown;
}

const given = (fields: unknown) => Object.entries(fields ?? {}).filter(([, v]) => v !== undefined);

function addressOf(path: string, { params, query }: Checked): string {
  const values = Object.fromEntries(given(params));
  const filled = path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${values[name]}`));
  const search = `${new URLSearchParams(given(query).map(([name, v]) => [name, `${v}`]))}`;
  return search ? `${filled}?${search}` : filled;
}

/** The server's own limit. On a weak signal a larger file would time out before it was refused. */
const MAX_UPLOAD_BYTES = 5_500_000;

function formOf(fields: unknown): FormData {
  const form = new FormData();
  let bytes = 0;
  for (const [name, value] of given(fields)) {
    form.set(name, value instanceof Blob ? value : `${value}`);
    if (value instanceof Blob) bytes += value.size;
  }
  if (bytes > MAX_UPLOAD_BYTES)
    throw new Refusal("too_large", "The file is larger than 5 MB.", 413);
  return form;
}

export async function answerTo<T>(method: Method, path: string, request: Checked = {}): Promise<T> {
  const options = { body: request.form ? formOf(request.form) : request.body, seconds: 30 };
  const reply = await network(method, addressOf(path, request), options).catch(() => undefined);
  if (reply && reply.status < 300 && (reply.json !== undefined || reply.status === 204)) {
    return reply.json as T;
  }
  throw (reply && refusalIn(reply)) ?? unreachable();
}

export const unreachable = () =>
  new Refusal("offline", "Upcard cannot be reached. Check your signal, then try again.");

/** One request that needs a signal. Rejects with a `Refusal` whose message can be shown. */
export const call: <M extends Method, P extends Path<M>, const Sent>(
  method: M,
  path: P,
  ...request: Arguments<Request<M, P, Sent>>
) => Promise<Answer<M, P>> = answerTo;

export type EventCall = <M extends Method, P extends EventPath<M>, const Sent>(
  method: M,
  path: P,
  ...request: Arguments<Request<M, InEventPath<P>, Sent, "event_id">>
) => Promise<Answer<M, InEventPath<P>>>;

/** For a caller that reads the status and headers itself. `json` is the answer only on success. */
export function send<M extends Method, P extends Path<M>, const Sent>(
  over: Network,
  method: M,
  path: P,
  request: Request<M, P, Sent> & Checked & Omit<Options, "body">,
) {
  return over(method, addressOf(path, request), request) as Promise<Reply<Answer<M, P>>>;
}

/** The address of a picture or a download. */
export const hrefOf = <P extends Path<"GET">>(
  path: P,
  request: Request<"GET", P, never> & Checked,
) => `/api/v1/${addressOf(path, request)}`;
