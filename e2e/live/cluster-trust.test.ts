import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { inDatabase } from "../support/database.ts";
import { until } from "../support/gate.ts";
import { Project } from "../support/project.ts";
import { adminToken } from "../support/server.ts";
import { createCluster } from "./support/cluster.ts";
import { installGitLfs } from "./support/git-lfs.ts";

beforeAll(installTemporal);

const green = {
  ending: {
    kind: "exited",
    code: 0,
  },
  durationMs: 1,
  excerpt: "",
  diagnostics: [],
  causes: [],
  isNarrowed: false,
  tests: null,
  rerun: null,
  missing: null,
  artifacts: [],
  tries: 1,
  edited: [],
};
const usage = { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null };
const worked = {
  kind: "worked",
  ending: { kind: "finished" },
  message: "",
  usage,
  lastActions: [],
  durationMs: 1,
};

/** The test plays the worker, and learns of its jobs from the server's database. */
async function playWorker(programs?: string) {
  const cluster = await createCluster({ programs });
  const { server, host, project } = cluster;
  const headers = {
    authorization: `Bearer ${cluster.token}`,
    "pawl-worker": "ash",
    "pawl-instance": "one",
    "pawl-version": "0.1.0",
    "pawl-protocol": "3",
  };
  const send = (method: string, route: string, body: unknown = {}, more = {}) =>
    fetch(`${server.url}/v1/worker/${route}`, {
      method,
      headers: { ...headers, ...more },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });

  async function claim() {
    const { id } = await until(() =>
      inDatabase(
        host,
        (db) => db.prepare("SELECT id FROM jobs WHERE claim IS NULL").all()[0] as { id: string },
      ),
    );
    const job = (method: string, route: string, body?: unknown, more?: object) =>
      send(
        method,
        `jobs/${route}${route.includes("?") ? "&" : "?"}id=${encodeURIComponent(id)}`,
        body,
        more,
      );
    const { call } = await (await job("POST", "claim")).json();
    // A candidate is not in the user's repository until it lands.
    const commit = call.request.commit ?? call.request.start;
    const bundle = await job("POST", "bundle", { wanted: [commit], known: [] });
    const own = path.join(host.scratch, "played-worker");
    project.git("init", "-q", own);
    fs.writeFileSync(path.join(own, "in.bundle"), Buffer.from(await bundle.arrayBuffer()));
    project.git("-C", own, "bundle", "unbundle", "in.bundle");
    const tree = project.git("-C", own, "rev-parse", `${commit}^{tree}`);
    const pass = () =>
      job("POST", "result", {
        kind: "checked",
        tree,
        facts: [{ ...green, run: call.request.rungs[0].run }],
      });
    return { job, request: call.request, tree, pass };
  }
  return { ...cluster, headers, send, claim };
}

async function refusalOf(response: Promise<Response>) {
  const { status, detail } = await (await response).json();
  return `${status} ${detail}`;
}

test("a worker's token opens nothing else, and a reader's is not a worker's", async () => {
  const { server, host, send, token } = await playWorker();
  const { paths } = await (await server.call("GET", "/openapi.json")).json();

  const routes = Object.entries<object>(paths).flatMap(([route, methods]) =>
    ["/healthz", "/v1/sign-in"].includes(route)
      ? []
      : Object.keys(methods).map((method) => [method.toUpperCase(), route.replace(/{\w+}/g, "1")]),
  );
  expect(routes.length).toBeGreaterThan(20);
  for (const [method, route] of routes)
    expect(
      (await server.call(method, route, undefined, { authorization: `Bearer ${token}` })).status,
      route,
    ).toBe(403);

  const hello = async (other: string) =>
    (await send("POST", "hello", {}, { authorization: `Bearer ${other}` })).status;
  expect(await hello(token)).toBe(204);
  expect(await hello(adminToken)).toBe(204);
  expect(await hello((await host.pawl("token", "create", "--read-only")).stdout)).toBe(403);
  expect(await hello((await host.pawl("token", "create", "--project", "app")).stdout)).toBe(403);
});

test("a worker of another version is refused by name, and one with a wrong token ends", async () => {
  const { send, worker, server } = await playWorker();

  const other = { "pawl-worker": "old-box", "pawl-version": "9.9.9", "pawl-protocol": "99" };
  expect(await refusalOf(send("POST", "hello", {}, other))).toMatch(
    /^409 The worker old-box is refused: its Pawl 9.9.9/,
  );
  const { exitCode, stderr } = await worker("ash", [], { PAWL_TOKEN: "wrong" }).child;

  expect(exitCode).toBe(4);
  expect(stderr).toContain("The token is wrong");
  expect((await server.stop()).stderr).toMatch(/"status":409.*"worker":"old-box"/);
});

test("a worker that still waits for Temporal ends at a signal", async () => {
  const { child, says } = (await createCluster()).worker("ash");
  await says("Waiting for Temporal");

  child.kill("SIGINT");

  expect((await child).exitCode).toBe(0);
});

test("a worker that still waits for the server ends at a signal", async () => {
  const { server, worker } = await createCluster();
  await server.stop();
  const { child, says } = worker("ash");
  await says("Waiting for the server");

  child.kill("SIGINT");

  expect((await child).exitCode).toBe(0);
});

test("a verdict counts only for the tree and the rungs that were asked about, from the one who was asked", async () => {
  const { submit, claim } = await playWorker();
  await submit();
  const { job, tree, request, pass } = await claim();
  const facts = [{ ...green, run: request.rungs[0].run }];
  const say = (result: object, more?: object) =>
    refusalOf(job("POST", "result", { kind: "checked", tree, facts, ...result }, more));

  expect(await say({ tree: "a".repeat(40) })).toMatch(/^422 .*asked about/);
  expect(await say({ facts: [] })).toMatch(/^422 .*leaves out a rung/);
  expect(await say({ facts: [{ ...green, run: "true" }] })).toMatch(/^422 .*did not ask for/);
  expect(await say({ facts: "green" })).toMatch(/^400/);
  expect(await say({}, { "pawl-instance": "two" })).toMatch(/^410/);
  expect(await refusalOf(job("POST", "claim", {}, { "pawl-instance": "two" }))).toMatch(/^410/);
  expect((await pass()).status).toBe(204);
});

test("the server checks a change for itself, and takes nothing for a closed attempt", async () => {
  const { submit, claim, project, host, server } = await playWorker();
  const id = await submit();
  await (await claim()).pass();
  const { job, request } = await claim();
  const clone = new Project(host.scratch, "clone");
  clone.git("clone", "-q", project.dir, ".");
  const bundleOf = (commit: string) => {
    clone.git("update-ref", "refs/heads/pawl/prd", commit);
    clone.git("bundle", "create", "../out.bundle", `${request.start}..pawl/prd`);
    return fs.readFileSync(path.join(host.scratch, "out.bundle"));
  };
  const commit = clone.commit({ "T1.txt": "T1\n", "prd.json": "{}" });
  const grandchild = clone.commit({ "more.txt": "" });
  const result = (sent: string) => job("POST", "result", { ...worked, commit: sent });

  expect(await refusalOf(job("PUT", "change", bundleOf(commit).subarray(0, -40)))).toMatch(/^422/);
  expect(await refusalOf(job("PUT", "change", Buffer.from("text")))).toMatch(/^422/);
  expect(await refusalOf(result(commit))).toMatch(/^422 .*not been sent whole/);
  clone.write({
    "../odd": `tree ${clone.git("rev-parse", "HEAD^{tree}")}\nparent ${request.start}\nauthor x\ncommitter x\n\nOdd\n`,
  });
  const malformed = clone.git("hash-object", "-w", "-t", "commit", "--literally", "../odd");
  expect(await refusalOf(job("PUT", "change", bundleOf(malformed)))).toMatch(/^422/);
  expect((await job("PUT", "change", bundleOf(grandchild))).status).toBe(204);
  expect(await refusalOf(result(grandchild))).toMatch(/^422 .*no child/);
  expect(await refusalOf(job("POST", "bundle", { wanted: [grandchild], known: [] }))).toMatch(
    /^422 .*not the job's/,
  );
  const submodule = { wanted: [request.start], known: [], submodule: "0123456789abcdef" };
  expect(await refusalOf(job("POST", "bundle", submodule))).toMatch(/^422 .*not the job's/);
  expect(await refusalOf(job("POST", "bundle", { ...submodule, submodule: "../x" }))).toMatch(
    /^400/,
  );
  for (const name of ["../x.log", "001-a/../../x", "/tmp/001-a.log", "work.json"])
    expect(
      await refusalOf(
        job("PUT", `file?offset=0&name=${encodeURIComponent(name)}`, Buffer.from("x")),
      ),
    ).toMatch(/^422/);
  expect((await result(commit)).status).toBe(204);

  expect(
    await refusalOf(job("PUT", "file?offset=0&name=001-agent.log", Buffer.from("late"))),
  ).toMatch(/^410/);
  expect(await refusalOf(job("PUT", "change", bundleOf(commit)))).toMatch(/^410/);
  expect(project.git("rev-parse", "pawl/prd")).toBe(request.start);
  await (await claim()).pass();
  await server.reaches(id, "complete");
  expect(JSON.parse(project.show("prd.json")).tasks).toMatchObject([{ id: "T1", passes: true }]);
  expect(project.filesOn()).not.toContain("more.txt");
});

test("a change counts only once the LFS content that it points to has come", async () => {
  const { submit, claim, project, host } = await playWorker(await installGitLfs());
  const clone = new Project(host.scratch, "clone");
  clone.env.PATH = host.env.PATH;
  project.git("lfs", "install");
  project.commit({ ".gitattributes": "*.bin filter=lfs -text\n" });
  await submit();
  await (await claim()).pass();
  const { job, request } = await claim();
  clone.git("clone", "-q", project.dir, ".");
  const commit = clone.commit({ "new.bin": "content\n" });
  clone.git("bundle", "create", "../out.bundle", `${request.start}..main`);
  await job("PUT", "change", fs.readFileSync(path.join(host.scratch, "out.bundle")));
  const result = () => job("POST", "result", { ...worked, commit });

  await job("PUT", "lfs", Buffer.from("other content\n"));
  expect(await refusalOf(result())).toMatch(/^422 The LFS content of "new.bin" has not been sent/);
  await job("PUT", "lfs", Buffer.from("content\n"));
  expect((await result()).status).toBe(204);
  expect(await refusalOf(job("PUT", "lfs", Buffer.from("late")))).toMatch(/^410/);
});
