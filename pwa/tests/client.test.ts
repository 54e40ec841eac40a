import { afterEach, expect, test, vi } from "vitest";
import { call } from "../src/api/client";

function serverThatRecords() {
  const requests: { address: string; body: unknown }[] = [];
  vi.stubGlobal("fetch", async (address: string, { body }: RequestInit) => {
    requests.push({ address, body });
    return Response.json({});
  });
  return requests;
}

afterEach(() => vi.unstubAllGlobals());

test("a typed code cannot change the path, and a query leaves out what is not given", async () => {
  const requests = serverThatRecords();
  await call("GET", "join/{code}", { params: { code: "../me?" } });
  await call("GET", "stats/table", { query: { from: "2027-01-01", to: undefined } });
  expect(requests.map(({ address }) => address)).toEqual([
    "/api/v1/join/..%2Fme%3F",
    "/api/v1/stats/table?from=2027-01-01",
  ]);
});

test("a file over the server's limit is refused before it is sent", async () => {
  const requests = serverThatRecords();
  const file = new Blob([new Uint8Array(6_000_000)]);
  await expect(call("POST", "rules/read", { form: { file } })).rejects.toThrow("larger than 5 MB");
  expect(requests).toEqual([]);
});
