import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Api, type ApiOptions } from "../src/http/api.ts";
import { transportFor } from "../src/http/transport.ts";

type Reply = [status: number, body?: unknown, headers?: Record<string, string>] | "cut";

const token = "made-up-narwhal";

/** A server that gives these answers in turn. */
async function serve(...replies: Reply[]) {
  const seen: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    const reply = replies[seen.push(request) - 1] ?? "cut";
    if (reply === "cut") return void response.destroy();
    const [status, body = {}, headers] = reply;
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, seen, api: apiAt(url) };
}

function apiAt(url: string, more: Partial<ApiOptions> = {}) {
  const naming = { title: "Acme", tokenSource: "ACME_TOKEN", rights: "all rights" };
  const connection = { url, token, headers: { authorization: token }, pageSize: { limit: 2 } };
  return new Api({ ...naming, ...connection, transport: transportFor({}), ...more });
}

test("a read is tried again after a fault, and a write is not", async () => {
  const { api, seen } = await serve("cut", [502], [200, { id: 1 }], [502], "cut");
  expect(await api.get("a")).toEqual({ id: 1 });
  for (let times = 0; times < 2; times++)
    await expect(api.write("POST", "a", {})).rejects.toMatchObject({ problem: "unreachable" });
  expect(seen).toHaveLength(5);
});

test("a short rate limit is waited out", async () => {
  const { api } = await serve([429, {}, { "retry-after": "1" }], [201, { id: 1 }]);
  const started = Date.now();
  expect(await api.write("POST", "a", {})).toEqual({ id: 1 });
  expect(Date.now() - started).toBeGreaterThan(990);
});

const later = Date.parse("2099-01-01T00:00:00Z");
test.each<Reply[]>([
  [[429, {}, { "retry-after": new Date(later).toUTCString() }]],
  [[403, {}, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(later / 1000) }]],
  [[429, {}, { "ratelimit-remaining": "0", "ratelimit-reset": String(later / 1000) }]],
])("a long one says until when, and nothing is sent before then: %j", async (reply) => {
  const { api, seen } = await serve(reply);
  const message = expect.stringContaining("until 2099-01-01T00:00:00Z");
  for (const path of ["a", "b"])
    await expect(api.get(path)).rejects.toMatchObject({ message, retryAt: later });
  expect(seen).toHaveLength(1);
});

test("a limit that names no time lasts a minute, and a wait can be ended", async () => {
  const { api, url } = await serve(
    [403, { message: "You have exceeded a secondary rate limit" }],
    [429, {}, { "retry-after": "20" }],
  );
  await expect(api.get("a")).rejects.toMatchObject({ problem: "rate-limited" });
  await expect(apiAt(url, { signal: AbortSignal.timeout(200) }).get("a")).rejects.toThrow(/abort/);
});

test("the token follows no link and no redirect to another host", async () => {
  const other = await serve([200, "a long log"]);
  const away = { location: `${other.url}/x` };
  const { api, seen } = await serve(
    [200, [{ id: 1 }, { id: 2 }], { link: `<${other.url}/b?page=2>; rel="next"` }],
    [200, [{ id: 2 }, { id: 3 }]],
    [307, {}, { location: "/renamed" }],
    [200],
    [307, {}, away],
    [302, {}, away],
  );
  expect(await api.list("a")).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
  await api.write("POST", "a", {});
  await expect(api.write("POST", "a", {})).rejects.toThrow(`redirects to ${other.url}`);
  expect(await api.tail("log", 3)).toBe("log");
  expect(seen.slice(1, 4).map(({ url }) => url)).toEqual(["/a?limit=2&page=2", "/a", "/renamed"]);
  expect(seen.every(({ headers }) => headers.authorization === token)).toBe(true);
  expect(other.seen.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test("what the service says is passed on, without the token", async () => {
  const errors = [{ message: `No ${token} here` }];
  const { api } = await serve([422, { message: "Failed", errors }], [200, "<html>Sign in"]);
  await expect(api.get("a")).rejects.toThrow("Acme refused GET /a: 422 Failed; No [masked] here");
  await expect(api.get("a")).rejects.toThrow("not its API");
});

test("requests go through the proxy that the environment names", async () => {
  const proxy = await serve([200]);
  const transport = transportFor({ HTTP_PROXY: proxy.url });
  await apiAt("http://forge.invalid", { transport }).get("a");
  expect(proxy.seen[0]?.url).toBe("http://forge.invalid/a");
});
