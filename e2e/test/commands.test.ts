import fs from "node:fs";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";

const jsonLines = (text: string) => text.split("\n").map((line) => JSON.parse(line));

test("run --json, status, logs and diff tell the same story", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const run = await project.run(
    `${doTask}; echo "Agent at $PAWL_TASK_ID"; [ $PAWL_TASK_ID/$PAWL_ATTEMPT != T1/1 ] || touch broken`,
    "--verify",
    'echo "Rung at $PAWL_TASK_ID"; test ! -e broken',
    "--json",
  );
  const events = jsonLines(run.stdout);
  const states = events.filter((event) => event.taskId === "T1").map((event) => event.state);
  expect(states.filter((state, index) => state !== states[index - 1])).toEqual([
    "running",
    "verifying",
    "failed-note",
    "pending",
    "running",
    "verifying",
    "committed",
  ]);
  expect(fs.statSync(project.home).mode & 0o777).toBe(0o700);

  const { runId } = events[0];
  expect(await project.status()).toMatchObject({
    id: runId,
    state: "complete",
    reason: null,
    branch: "pawl/prd",
    base: "main",
    pullRequest: null,
    iterations: 3,
    usage: { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null },
    tasks: [
      { id: "T1", title: "Write file 1", state: "committed", attempts: 2, blocked: null },
      { id: "T2", attempts: 1, notes: [], commit: project.git("rev-parse", "pawl/prd") },
    ],
  });

  const output = async (...args: string[]) => (await project.pawl(...args)).stdout;
  expect(await output("status")).toMatch(/T1 +committed +\w{7} +2 attempts +Write file 1/);
  expect(await output("logs")).toMatch(/base[^]*Agent at T1[^]*Rung at T1[^]*Agent at T2/);
  expect(jsonLines(await output("logs", "T2", "--json")).map((chunk) => chunk.text)).toEqual([
    "Agent at T2\n",
    "Rung at T2\n",
  ]);
  expect(await output("diff")).toBe(project.git("diff", "main", "pawl/prd"));
  expect(JSON.parse(await output("diff", "T2", "--json")).files).toEqual([
    "T2.txt",
    "agent-progress.txt",
    "prd.json",
  ]);
  expect(await project.pawl("logs", "t2")).toMatchObject({
    exitCode: 64,
    stderr: expect.stringContaining('Did you mean "T2"'),
  });

  // From outside the repository.
  expect(await project.status("-C", "..", "--run", runId)).toMatchObject({ id: runId });
  expect(await output("-C", "..", "status", "--all")).toMatch(`${runId}  complete  2/2`);
});

test("logs -f follows a live run to its end", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const run = project.run(`echo before; ${gate.wait}; echo after; ${doTask}`, ...verify);
  await gate.reached();
  const logs = project.pawl("logs", "-f");
  let seen = "";
  logs.stdout.on("data", (chunk) => (seen += chunk));
  await until(() => seen.includes("before"));
  gate.open();
  await run;
  expect(await logs).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/before\nafter/) });
});

test("--dry-run shows order, ladder, branch and prompt, and starts nothing", async () => {
  const project = createProject({ "prd.json": planOf([{ dependsOn: ["T2"] }, {}]), "src/a": "" });
  const refs = project.git("for-each-ref");
  const args = ["--verify", 'echo ran > "$SCRATCH/calls"', "--dry-run", "-C", "src"];
  const { exitCode, stdout } = await project.run(doTask, ...args);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/pawl\/prd[^]*echo ran[^]*T2 .*\n +T1 [^]*\*\*T2: Write file 2/);
  expect(project.calls()).toEqual([]);
  expect(project.git("for-each-ref")).toBe(refs);
  expect(await project.status("--all")).toEqual([]);
});

test("--dry-run warns of an agent that is not installed", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.pawl("run", "--dry-run", "-a", "amp", ...verify);
  expect(exitCode).toBe(0);
  expect(stderr).toMatch(/^warning: Amp is not installed/);
});

test("tasks, --help and --version need no repository and make no home", async () => {
  const folder = createFolder();
  folder.write({
    "prd.json": planOf([
      { passes: true },
      { dependsOn: ["T1"], verify: ["make"], acceptanceCriteria: ["It builds"] },
    ]),
  });
  expect(JSON.parse((await folder.pawl("tasks", "--json")).stdout)).toMatchObject({
    format: expect.any(String),
    warnings: [],
    tasks: [
      { id: "T1", title: "Write file 1", done: true, dependsOn: [], verify: [] },
      { id: "T2", done: false, dependsOn: ["T1"], verify: ["make"] },
    ],
  });
  expect((await folder.pawl("--help")).stdout).toMatch(/Examples[^]*pawl run/);
  expect((await folder.pawl("--version")).stdout).toMatch(/^\d+\.\d+\.\d+$/);
  expect(fs.existsSync(folder.home)).toBe(false);
});
