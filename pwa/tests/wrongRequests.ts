/** Requests that the compiler must refuse. The type check fails if it accepts one. */
import { call, type EventCall } from "../src/api/client";

export async function wrongRequests(under: EventCall) {
  const misspelled = { cap: 24, plaec: "The Post" };
  // @ts-expect-error No such path.
  await call("GET", "peoples");
  // @ts-expect-error Not with this method.
  await call("DELETE", "people");
  // @ts-expect-error The path's parameter is missing.
  await call("GET", "join/{code}");
  // @ts-expect-error The path has no such parameter.
  await under("DELETE", "teams/{team_id}", { params: { person_id: "a" } });
  // @ts-expect-error No such query.
  await call("GET", "stats/table", { query: { since: "2027-01-01" } });
  // @ts-expect-error The body is missing.
  await under("POST", "refunds");
  // @ts-expect-error The route takes no body.
  await under("POST", "code", { body: {} });
  // @ts-expect-error A field has the wrong type.
  await under("PATCH", "", { body: { cap: "24" } });
  // @ts-expect-error A field is unknown.
  await under("PATCH", "", { body: misspelled });
  // @ts-expect-error The reply has no such field.
  return (await call("GET", "me")).name;
}
