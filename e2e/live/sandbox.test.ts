import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { until } from "../support/gate.ts";
import { fakeClaude } from "../support/programs.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { agentWriting, createWebApp, filesIn, webApp } from "../support/web-app.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

let tools: string[];
beforeAll(async () => {
  tools = await installSandboxTools();
});

/** Turns the sandbox on, with one folder, $SCRATCH/out, in which commands can leave word. */
function sandboxed(project: Project, config: object = {}) {
  const out = path.join(project.scratch, "out");
  fs.mkdirSync(out);
  const sandboxAllow = { write: [out], read: [project.scratch] };
  const keys = { sandbox: true, sandboxAllow, env: { pass: ["SCRATCH"] }, ...config };
  project.commit({ "pawl.config.json": JSON.stringify(keys) });
  project.env.PATH = [...tools, project.env.PATH].join(path.delimiter);
  return project;
}

const run = (project: Project, agent: string, ...args: string[]) =>
  project.pawl("run", "--agent-command", agent, ...args);

function expectSuccess(result: { exitCode?: number; stdout: string; stderr: string }) {
  expect(result.exitCode, result.stdout + result.stderr).toBe(0);
}

test("Claude Code lands a task in the sandbox", async () => {
  const project = createExposedProject({ "prd.json": planOf(1) });
  const home = project.env.HOME ?? "";
  const shell = `${doTask}; touch ${project.dir}/stray`;
  const model = await startScriptedModel(({ turn }) =>
    turn === 0 ? { shell } : { text: "Done." },
  );
  onTestFinished(() => model.close());
  const bin = await installClaude();
  Object.assign(project.env, claudeEnvironment({ bin, url: model.url, home }));

  expectSuccess(await sandboxed(project).pawl("run", "--agent", "claude", ...verify));
  expect(project.show("T1.txt")).toBe("T1\n");
  expect(JSON.stringify(model.requests[1]?.body)).toMatch(/stray.{0,3}: (Read-only|Operation not)/);
  expect(project.git("status", "--short")).toBe("");
});

test("a test that exits early is red in the sandbox too", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "add.js": "",
    "add.test.js": 'require("./add"); require("node:test")("adds", () => {});',
  });
  const agent = "echo 'process.exit(0)' > add.js";
  const { stderr } = await run(
    sandboxed(project),
    agent,
    "--verify",
    "node --test",
    "--attempts",
    "1",
  );
  expect(stderr).toContain("add.test.js exited early");
});

test.each([
  ["--sandbox", ["agent .claude/state"]],
  [
    "--no-sandbox",
    ["agent .claude/state", "agent .claude/settings.json", "agent .claude.json", "rung sign-in"],
  ],
])("with %s, what an agent and a rung reach of the agent's state is %j", async (flag, reached) => {
  const project = sandboxed(createExposedProject({ "prd.json": planOf(1) }));
  project.write({ "../user/.claude.json": "{}", "../user/.claude/.credentials.json": "secret" });
  const writes = `for file in .claude/state .claude/settings.json .claude.json; do
    touch ~/$file && echo "agent $file" >> "$SCRATCH/out/reached"; done`;
  const reads = `[ ! -e T1.txt ] || ! grep secret ~/.claude/.credentials.json ||
    echo "rung sign-in" >> "$SCRATCH/out/reached"`;
  fakeClaude(project, "ok", { before: `${writes}; ${doTask}` });

  expectSuccess(await project.pawl("run", flag, "--agent", "claude", "--verify", reads));
  expect([...new Set(project.lines("out/reached"))]).toEqual(reached);
});

test("a smoke rung has its server and browser inside, and the next agent sees its screenshot", async () => {
  const project = await createWebApp();
  const ladder = [{ name: "smoke", run: "! touch .git && node server.js", smoke: ["/"] }];
  sandboxed(project, { setup: [], fix: false, ladder, browser: project.env.CHROMIUM });
  const writes = agentWriting(project, [
    { "src/cart.js": webApp["src/cart.js"].replace("prices.reduce", "items.reduce") },
    { "about.html": "<h1>About us</h1>\n" },
  ]);
  const looks = `for file in $(grep -o '/[^ ]*\\.png'); do cp "$file" "$SCRATCH/out/seen"; done`;

  expectSuccess(await run(project, `${looks}; ${writes}`));
  const [note] = (await project.status()).tasks[0].notes;
  expect(note).toContain("page error at /src/cart.js:3: ReferenceError");
  expect(project.read("../out/seen")).toBe(project.read(filesIn(note, "png")[0] ?? ""));
  expect(project.landed()).toEqual(["T1"]);
});

test("npm reaches the user's registry, without the user's token", async () => {
  const tokens: unknown[] = [];
  const registry = createServer((request, response) => {
    tokens.push(request.headers.authorization);
    response.end("{}");
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => registry.close().closeAllConnections());
  const address = `//127.0.0.1:${(registry.address() as AddressInfo).port}/`;
  const project = createExposedProject({ "prd.json": planOf(1) });
  sandboxed(project, { setup: "npm ping --no-update-notifier" });
  project.write({ "../user/.npmrc": `registry=http:${address}\n${address}:_authToken=secret\n` });

  expectSuccess(await run(project, doTask, ...verify));
  expect([...new Set(tokens)]).toEqual([undefined]);
});

test("a planner, a formatter and a merge's ladder are walled in too", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const record = (who: string) => `touch .git || echo ${who} >> "$SCRATCH/out/walled"`;
  sandboxed(project, {
    fix: `${record("fix")}; :`,
    ladder: [{ name: "walled", run: record("rung") }],
  });
  const agent = `${record("$PAWL_ROLE")}; ${doTask}`;
  const walled = () => {
    const names = [...new Set(project.lines("out/walled"))].sort();
    fs.rmSync(path.join(project.scratch, "out/walled"));
    return names;
  };

  expectSuccess(await run(project, agent));
  expect(walled()).toEqual(["fix", "rung", "work"]);
  project.commit({ "other.txt": "The base has moved.\n" });
  expectSuccess(await project.pawl("merge"));
  expect(walled()).toEqual(["rung"]);
  await project.pawl("plan", "A shop", "--force", "--agent-command", agent);
  expect(walled()).toEqual(["plan"]);
  expect((await project.pawl("doctor")).stdout).toMatch(/sandbox +starts/);
});

test("a sandbox that stops starting in mid-run costs no attempt", async () => {
  const project = sandboxed(createProject({ "prd.json": planOf(1) }));
  const bwrap = tools.map((folder) => path.join(folder, "bwrap")).find(fs.existsSync);
  const script = `#!/bin/sh\n[ ! -e ${project.scratch}/out/broken ] && exec ${bwrap} "$@"\n`;
  project.write({ "../bin/bwrap": script });
  fs.chmodSync(path.join(project.scratch, "bin/bwrap"), 0o755);
  project.env.PATH = `${project.scratch}/bin:${project.env.PATH}`;

  const first = await run(project, `${doTask}; touch "$SCRATCH/out/broken"`, ...verify);
  expect(first.exitCode).toBe(4);
  expect(first.stdout + first.stderr).toContain("The sandbox cannot start");
  expect((await project.status()).tasks[0]).toMatchObject({ notes: [], blocked: null });

  fs.rmSync(path.join(project.scratch, "out/broken"));
  expectSuccess(await run(project, "false", "--attempts", "1", ...verify));
  expect(project.landed()).toEqual(["T1"]);
});

test("a sandbox starts although its bridge is slow to", async () => {
  const project = sandboxed(createProject({ "prd.json": planOf(1) }));
  const socat = tools.map((folder) => path.join(folder, "socat")).find(fs.existsSync);
  project.write({ "../bin/socat": `#!/bin/sh\nsleep 1; exec ${socat} "$@"\n` });
  fs.chmodSync(path.join(project.scratch, "bin/socat"), 0o755);
  project.env.PATH = `${project.scratch}/bin:${project.env.PATH}`;

  expect((await project.pawl("doctor")).stdout).toMatch(/sandbox +starts/);
});

test("nothing of a sandbox outlives a killed engine, and the run goes on afterwards", async () => {
  const project = sandboxed(createProject({ "prd.json": planOf(1) }));
  // The launcher, its bridges and bwrap all name this folder on their command lines.
  const tmp = path.join(project.scratch, "tmp");
  fs.mkdirSync(tmp);
  project.env.TMPDIR = tmp;
  const living = () =>
    spawnSync("ps", ["-axwwo", "command="], { encoding: "utf8" })
      .stdout.split("\n")
      .filter((line) => line.includes(tmp));

  const daemon = `setsid env -i sh -c 'touch $1; sleep 600; :' "$TMPDIR" "$SCRATCH/out/up"`;
  const engine = run(project, `${daemon} & wait`, ...verify);
  await until(() => fs.existsSync(path.join(project.scratch, "out/up")));
  for (const program of ["sandbox-launcher", "socat", "sleep 600"])
    expect(living().join("\n")).toContain(program);
  engine.kill("SIGKILL");
  await engine;
  await until(() => living().length === 0);

  expectSuccess(await run(project, doTask, "--attempts", "1", ...verify));
  expect(living()).toEqual([]);
  expect(project.filesOn().filter((file) => file.startsWith("."))).toEqual([]);
});
