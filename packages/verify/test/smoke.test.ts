import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { isListening, newMarker, type Supervision } from "@pawl/process";
import { expect, onTestFinished, test, vi } from "vitest";
import { claimPort } from "../../../scripts/claim-port.mjs";
import { findBrowser, verifier } from "../src/index.ts";

const SERVER = `
const pages = {
  "/": '<h1>Home</h1><img src="/gone.png"><script>console.error("only a log")</script>',
  "/assets": '<link rel="stylesheet" href="/gone.css"><script src="/gone.js"></script>',
  "/late": '<script>fetch("/").then(() => { throw new Error("no cart") })</script>',
  "/syntax": '<script>\\nlet let</script>',
  "/coloured": '<script>throw new Error("hunter2-" + String.fromCharCode(27) + "[1mhunter2")</script>',
  "/secret": '<script>throw new Error("x".repeat(258) + "hunter2-hunter2-hunter2")</script>',
};
require("node:http").createServer((request, response) => {
  if (request.url === "/hang") return require("node:fs").writeFileSync("hanging", "");
  if (request.url === "/exit") process.exit(7);
  const page = pages[request.url];
  response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page ?? "Not found");
}).listen(process.env.PORT, "localhost");
`;

async function listen() {
  const server = createServer((_, response) => response.end("Another checkout"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

async function createApp() {
  const cwd = fs.mkdtempSync(path.join(tmpdir(), "pawl-smoke-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true, force: true }));
  const file = (name: string) => path.join(cwd, name);
  fs.writeFileSync(file("server.cjs"), SERVER);
  const port = await claimPort();
  const env = { PATH: process.env.PATH, HOME: cwd, PORT: `${port}`, PAWL_BROWSER: file("browser") };
  const setBrowser = (script: string) =>
    fs.writeFileSync(file("browser"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  setBrowser(
    `echo $$ > "$HOME/pid"; env > "$HOME/env"; exec "${await findBrowser(process.env)}" "$@"`,
  );
  const marker = newMarker();
  const smoke = (paths: string[], more: Partial<Supervision> = {}, command = "node server.cjs") =>
    verifier.run(command, {
      artifacts: file("artifacts"),
      smoke: paths,
      cwd,
      env,
      supervision: { marker, logFile: file("log"), signal: new AbortController().signal, ...more },
    });
  const read = (name: string) => fs.readFileSync(file(name), "utf8");
  const expectNothingLeft = async () => {
    expect(await isListening(port)).toBe(false);
    expect(() => process.kill(Number(read("pid")), 0)).toThrow("ESRCH");
  };
  return { file, read, env, marker, setBrowser, smoke, expectNothingLeft };
}

test("passes a page with a missing image and a logged error, and leaves only a screenshot", async () => {
  const app = await createApp();
  expect(await app.smoke(["/"])).toMatchObject({
    ending: { kind: "exited", code: 0 },
    excerpt: "",
    diagnostics: [],
    missing: null,
    artifacts: [app.file("artifacts/smoke-1-index.png")],
  });
  expect(app.read("artifacts/smoke-1-index.png").slice(1, 4)).toBe("PNG");
  expect(app.read("env")).toContain(`PAWL_MARK_${app.marker}=1`);
  await app.expectNothingLeft();
});

test("names each path with its cause, masked, and without the port", async () => {
  const app = await createApp();
  const paths = ["/", "/gone", "/assets", "/late", "/syntax", "/secret"];
  const facts = await app.smoke(paths, { secrets: ["hunter2-hunter2-hunter2"] });
  expect(facts.ending).toEqual({ kind: "exited", code: 1 });
  expect(facts.diagnostics.map(({ rule, message }) => `${rule} ${message}`).sort()).toEqual([
    "/assets the script /gone.js answered with status 404",
    "/assets the stylesheet /gone.css answered with status 404",
    "/gone the page answered with status 404",
    "/late page error at /late:1: Error: no cart",
    expect.stringMatching(/^\/secret page error.*x\[masked\]$/),
    expect.stringContaining("/syntax page error at /syntax:2: SyntaxError: "),
  ]);
  expect(facts.excerpt).toContain("/gone: the page answered with status 404");
  expect(facts.artifacts).toHaveLength(6);
  expect(facts.artifacts[0]).toContain("smoke-2-gone.png");
  expect(app.read("log")).toContain("no cart");
  expect(app.read("log")).not.toContain("hunter2");
});

test("masks a secret that a colour code splits", async () => {
  const app = await createApp();
  const facts = await app.smoke(["/coloured"], { secrets: ["hunter2-hunter2"] });
  expect(facts.excerpt).toContain("Error: [masked]");
  expect(app.read("log")).not.toContain("hunter2");
});

test.each([
  ["node -e 'require(\"./routes\")'", "Cannot find module './routes'"],
  ["true", "exited with status 0"],
])("is red when `%s` ends without listening", async (command, cause) => {
  const facts = await (await createApp()).smoke(["/"], {}, command);
  expect(facts).toMatchObject({ ending: { kind: "exited", code: 1 }, missing: null });
  expect(facts.excerpt).toContain(cause);
});

test("is red when a page takes the server down", async () => {
  const app = await createApp();
  const facts = await app.smoke(["/exit", "/"]);
  expect(facts).toMatchObject({ ending: { kind: "exited", code: 1 }, missing: null });
  expect(facts.excerpt).toMatch(/exited with status 7.*\/exit/s);
  await app.expectNothingLeft();
});

test("gives up on a server that never listens, and quotes it", async () => {
  const app = await createApp();
  const facts = await app.smoke(["/"], { timeoutMs: 2000 }, "echo Ready on 3000; sleep 100");
  expect(facts.ending).toEqual({ kind: "timed-out" });
  expect(facts.excerpt).toMatch(/never listened.*Ready on 3000/s);
});

test("does not take another server's pages for its own", async () => {
  const app = await createApp();
  const { server, port } = await listen();
  onTestFinished(() => void server.close());
  app.env.PORT = `${port}`;
  const facts = await app.smoke(["/"]);
  expect(facts.ending).toEqual({ kind: "exited", code: 1 });
  expect(facts.excerpt).toContain(`already listens on port ${port}`);
});

test.each(["loads a page", "starts"])("can be aborted while the browser %s", async (moment) => {
  const app = await createApp();
  if (moment === "starts") app.setBrowser("cd; echo $$ > pid; touch hanging; exec sleep 100");
  const countHandlers = () =>
    ["SIGINT", "SIGTERM", "SIGHUP"].map((name) => process.listenerCount(name));
  const handlers = countHandlers();
  const stop = new AbortController();
  const facts = app.smoke(["/hang"], { signal: stop.signal });
  await vi.waitUntil(() => fs.existsSync(app.file("hanging")), { timeout: 60_000 });
  expect(countHandlers()).toEqual(handlers);
  const aborted = performance.now();
  stop.abort();
  expect(await facts).toMatchObject({ ending: { kind: "aborted" }, missing: null });
  // Left alone, either would go on for 30 seconds or more.
  expect(performance.now() - aborted).toBeLessThan(20_000);
  await app.expectNothingLeft();
});

test("blames the machine for a browser that is absent or cannot start", async () => {
  const app = await createApp();
  const missing = { kind: "browser", name: app.file("browser") };
  app.setBrowser("echo 'libnss3.so: cannot open shared object file' >&2; exit 127");
  expect(await app.smoke(["/"])).toMatchObject({
    missing,
    excerpt: expect.stringContaining("libnss3.so"),
  });
  fs.rmSync(app.file("browser"));
  expect(await app.smoke(["/"])).toMatchObject({ missing, ending: { kind: "exited", code: 1 } });
});

test("finds the browser in the setting, else on PATH", async () => {
  const app = await createApp();
  fs.copyFileSync(app.file("browser"), app.file("google-chrome"));
  const PATH = app.file(".");
  expect(await findBrowser({ PATH })).toBe(app.file("google-chrome"));
  expect(await findBrowser({ PATH, PAWL_BROWSER: "browser" })).toBe(app.file("browser"));
  expect(await findBrowser({ PATH, PAWL_BROWSER: "other" })).toBeNull();
});
