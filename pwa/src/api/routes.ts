/** What each route takes and gives, read from the API's own description. */
import type { paths } from "./schema";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

type Operation<M extends Method, P> = paths[`/api/v1/${P & string}` & keyof paths][Lowercase<M>];
type Unprefixed<Full> = Full extends `/api/v1/${infer P}` ? P : never;

/** The paths under /api/v1/ that answer to a method. */
export type Path<M extends Method> = Unprefixed<
  { [P in keyof paths]: paths[P][Lowercase<M>] extends undefined ? never : P }[keyof paths]
>;

type Json<Message> = Message extends { content: { "application/json": infer T } } ? T : void;

export type Answer<M extends Method, P> =
  Operation<M, P> extends { responses: infer R } ? Json<R[keyof R & (200 | 201 | 204)]> : never;

type Content<M extends Method, P> =
  Operation<M, P> extends { requestBody: { content: infer C } } ? C : unknown;

export type Body<M extends Method, P> = Json<{ content: Content<M, P> }>;

type Params<Op, Known extends string> = Op extends { parameters: { path: infer All } }
  ? keyof All extends Known
    ? { params?: never }
    : { params: Omit<All, Known> }
  : { params?: never };

type Query<Op> = Op extends { parameters: { query?: infer Q } } ? { query?: Q } : never;

/** The compiler refuses an unknown field only in a literal. This refuses it in a variable too. */
type Exactly<Sent, Wanted> = Sent &
  Wanted &
  Record<Exclude<Sent extends unknown ? keyof Sent : never, keyof Wanted>, never>;

type Payload<C, Sent> = C extends { "application/json": infer Wanted }
  ? { body: Exactly<Sent, Wanted>; form?: never }
  : C extends { "multipart/form-data": infer Fields }
    ? { form: Fields; body?: never }
    : { body?: never; form?: never };

/** `Known` names the path parameters that the caller fills in by itself. */
export type Request<M extends Method, P, Sent, Known extends string = never> = Params<
  Operation<M, P>,
  Known
> &
  Query<Operation<M, P>> &
  Payload<Content<M, P>, Sent>;

/** A request with nothing to say may be left out. */
export type Arguments<R> = object extends R ? [request?: R] : [request: R];

type UnderEvent<P> = P extends `events/{event_id}/${infer Rest}`
  ? Rest
  : P extends "events/{event_id}"
    ? ""
    : never;

/** The paths of one event, without the part that names it. */
export type EventPath<M extends Method> = UnderEvent<Path<M>>;
export type InEventPath<P extends string> = P extends ""
  ? "events/{event_id}"
  : `events/{event_id}/${P}`;
