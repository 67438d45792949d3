import { expect, test } from "vitest";
import { createGate, untilStatus } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { ends, standIn, works } from "../support/stand-in.ts";

const approves = ends.finished("<promise>APPROVE</promise>");
const rejects = ends.finished("<promise>REJECT:The pager is a stub.</promise>");

test("a rejection becomes the note, and a red ladder never reaches the reviewer", async () => {
  const project = createProject({ "prd.json": planOf([{ acceptanceCriteria: ["It pages"] }]) });
  standIn(project, {
    "work:*/1": `touch broken; ${works}`,
    "review:*/2": rejects,
    "review:*": `touch scribble; ${approves}`,
  });
  const args = ["--review", "claude:judge", "--notes", "engine", ...verify];
  const { exitCode, stderr } = await project.pawl("run", ...args);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual([
    "work::T1/1",
    "work::T1/2",
    "review:judge:T1/2",
    "work::T1/3",
    "review:judge:T1/3",
  ]);
  expect(project.read("../work-prompt")).toMatch(/reviewer rejected[^]*The pager is a stub/);
  expect(project.read("../review-prompt")).toMatch(/It pages[^]*\+\+\+ b\/T1\.txt/);
  expect(project.lines("arguments").at(-1)).toContain("--tools Read,Glob,Grep");
  expect(project.filesOn()).not.toContain("scribble");
  expect((await project.status()).usage.costUsd).toBe(5);
});

test("with no verdict nothing lands, and the change is kept for the next start", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const echoes = `if [ $PAWL_ROLE = review ]; then cat "$PAWL_PROMPT_FILE"; else ${doTask}; fi`;
  const first = await project.run(echoes, "--review", ...verify);
  expect(first.exitCode, first.stderr).toBe(4);
  expect(first.stderr).toContain("gave no verdict 3 times");
  expect(project.landed()).toEqual([]);

  const second = await project.run(
    'echo "$PAWL_ROLE" >> "$SCRATCH/roles"; echo "<promise>APPROVE</promise>"',
  );
  expect([second.exitCode, project.lines("roles")]).toEqual([0, ["review"]]);
});

test("a limited reviewer is waited for, and can be paused", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project, { "review:*": ends.limited(3600) });
  const run = project.pawl("run", "--review", "claude:judge", ...verify);
  await untilStatus(project, ({ state }) => state === "waiting");
  await project.pawl("pause");
  expect((await run).exitCode).toBe(1);
  expect(project.landed()).toEqual([]);

  expect((await project.pawl("run", "--no-review")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["work::T1/1", "review:judge:T1/1"]);
});

test("a kill during the review costs the review, not the work", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  standIn(project, { "review:*": `${gate.wait}; ${approves}` });
  const run = project.pawl("run", "--review", ...verify);
  await gate.reached();
  run.kill("SIGKILL");
  await run;
  gate.open();

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["work::T1/1", "review::T1/1", "review::T1/1"]);
});

test("`roles.review` turns review on, and a spent budget keeps the change for later", async () => {
  const config = JSON.stringify({ roles: { review: "claude:judge" } });
  const project = createProject({ "prd.json": planOf(1), "pawl.config.json": config });
  standIn(project, { "review:*": approves });
  expect((await project.pawl("run", "--max-cost", "1", ...verify)).exitCode).toBe(1);
  expect(project.landed()).toEqual([]);

  expect((await project.pawl("run", "--max-cost", "5")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["work::T1/1", "review:judge:T1/1"]);
  expect(project.lines("arguments").at(-1)).toMatch(/--max-budget-usd[ =]4/);
});

test("a setup that fails for the reviewer stops the run", async () => {
  const setup = [{ run: 'test ! -e "$SCRATCH/green"', when: "always" }];
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify({ setup }),
  });
  const rung = 'test ! -e T1.txt || touch "$SCRATCH/green"';
  const { exitCode, stderr } = await project.run(doTask, "--review", "--verify", rung);
  expect(exitCode, stderr).toBe(4);
  expect(stderr).toContain("Setup failed");
});
