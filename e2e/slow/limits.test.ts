import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createGate, until, untilStatus } from "../support/gate.ts";
import { createProject, planOf, verify, type Project } from "../support/project.ts";
import { ends, standIn, works } from "../support/stand-in.ts";

const waiting = (project: Project) => untilStatus(project, ({ state }) => state === "waiting");

/** A wait that is short from the start could be over before the run has seen it. */
const shortenWaits = (project: Project, ms: number) =>
  inDatabase(project, (database) => database.exec(`UPDATE waits SET until = ${Date.now() + ms}`));

test.each([
  ["a limit", ends.limited(900)],
  ["an outage", ends.outage],
])("%s is waited out, and costs no attempt and no iteration", async (_, ending) => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  standIn(project, { "*:T1/1": `${gate.wait}; ${ending}` });
  const run = project.pawl("run", "--once", "--attempts", "1", ...verify);
  let said = "";
  run.stderr.on("data", (chunk) => (said += chunk));
  await gate.reached();
  // After this many in a row, an outage is given a quarter of an hour too.
  inDatabase(project, (database) =>
    database.exec("INSERT INTO waits VALUES ('claude', 'outage', 'Overloaded', 1, 9)"),
  );
  gate.open();
  await until(() => /Waiting for claude until .*\(1[45]m \d\ds left\)/.test(said));
  shortenWaits(project, 500);

  const { exitCode, stderr } = await run;
  expect(exitCode, stderr).toBe(0);
  expect(await project.status()).toMatchObject({
    iterations: 1,
    tasks: [{ attempts: 1, notes: [] }],
  });
});

test("a fallback works while the first agent rests, and no longer", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  standIn(project, { "*:big:T1/1": ends.limited(3600), "*:small:*": `${gate.wait}; ${works}` });
  const args = ["--model", "big", "--fallback", "claude:small", ...verify];
  const run = project.pawl("run", ...args);
  await gate.reached();
  shortenWaits(project, 0);
  gate.open();
  const { exitCode, stderr } = await run;

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["work:big:T1/1", "work:small:T1/2", "work:big:T2/1"]);
  expect(stderr).toContain("T1 goes to claude:small while claude:big rests");
  expect(stderr).not.toContain("Waiting");
});

test("a wait survives a kill, holds other projects too, and ends on resume", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project, { "*:T1/1": ends.limited(3600) });
  const first = project.pawl("run", ...verify);
  const { reason, waiting: wait } = await waiting(project);
  expect([reason, wait.agent]).toEqual(["rate-limit", "claude"]);
  first.kill("SIGKILL");
  await first;
  expect(await project.status()).toMatchObject({ state: "stopped", waiting: null });

  const other = createProject({ "prd.json": planOf(1) });
  other.env.PAWL_HOME = project.home;
  standIn(other);
  const runs = [project.pawl("run"), other.pawl("run", ...verify)];
  for (const each of [project, other]) expect((await waiting(each)).waiting).toEqual(wait);
  expect([project.calls(), other.calls()]).toEqual([["work::T1/1"], []]);

  await project.pawl("resume");
  expect((await Promise.all(runs)).map(({ exitCode }) => exitCode)).toEqual([0, 0]);
});

test.each(["pause", "cancel"])("%s ends a wait at once", async (command) => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project, { "*": ends.limited(3600) });
  const run = project.pawl("run", ...verify);
  await waiting(project);
  await project.pawl(command);
  expect((await run).exitCode).toBe(1);
  expect(await project.status()).toMatchObject({ reason: null, waiting: null, iterations: 0 });
});

test("--max-duration ends a wait, and is not kept", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project, { "*": ends.limited(3600) });
  expect((await project.pawl("run", "--max-duration", "3s", ...verify)).exitCode).toBe(1);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "budget" });
  expect((await project.pawl("run", "--dry-run")).stdout).not.toContain("3s");
});

test("models escalate after failures, and a task or a role may have its own", async () => {
  const config = { model: ["small", "big"], roles: { note: { model: "tiny" } } };
  const project = createProject({
    "prd.json": planOf([{}, {}, { model: "own" }]),
    "pawl.config.json": JSON.stringify(config),
  });
  standIn(project, { "note:*": ends.finished(), "*:T1/[12]": `touch broken; ${works}` });
  const { exitCode, stderr } = await project.pawl("run", ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual([
    "work:small:T1/1",
    "note:tiny:T1/1",
    "work:big:T1/2",
    "note:tiny:T1/2",
    "work:big:T1/3",
    "work:small:T2/1",
    "work:own:T3/1",
  ]);
  expect((await project.pawl("show", "T1")).stdout).toMatch(/claude:small[^]*claude:big/);
});

test("planning moves to a fallback too", async () => {
  const project = createProject({ "pawl.config.json": '{"roles": {"plan": "claude:big"}}' });
  const questions = "<promise>DECIDE:Which?</promise>";
  standIn(project, { "*:big:*": ends.limited(3600), "*": ends.finished(questions) });
  const { exitCode, stdout } = await project.pawl(
    "plan",
    "Do it",
    "--fallback",
    "claude:small",
    "--json",
  );
  expect([exitCode, JSON.parse(stdout).usage.costUsd]).toEqual([3, 1]);
  expect(project.calls()).toEqual(["plan:big:/1", "plan:small:/1"]);
});
