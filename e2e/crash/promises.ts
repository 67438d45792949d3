import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import Database from "libsql";
import { expect } from "vitest";
import { snapshotCheckout } from "../support/snapshot.ts";
import { processesOf } from "./processes.ts";
import { Scenario, type Workload } from "./scenario.ts";

/** Lets `drive` take a new scenario to its end, killing as it likes, and then checks the promises. */
export async function survive(workload: Workload, drive: (scenario: Scenario) => Promise<void>) {
  const scenario = new Scenario(workload);
  try {
    await drive(scenario);
    await expectNoProcess(scenario);
    expectVerified(scenario);
    await expectLandedOnce(scenario);
    expectPaidOnce(scenario);
    expectWorkKept(scenario);
    const { project } = scenario;
    expect(project.lines("complaints"), "every attempt starts clean").toEqual([]);
    expect(snapshotCheckout(project), "the checkout is the user's").toEqual(scenario.checkout);
    expectSoundStores(scenario);
  } catch (error) {
    const story = scenario.story.slice(-10).join("\n");
    (error as Error).message += `\n\nThe last of ${scenario.story.length} kills:\n${story}`;
    throw error;
  } finally {
    await scenario.dispose();
  }
}

/** The watchdog acts once the engine has gone, so it is given a moment. */
export async function expectNoProcess({ project }: Scenario) {
  const patience = { timeout: 10_000, interval: 10, message: "no process is left" };
  await expect.poll(() => processesOf(project), patience).toEqual([]);
}

function taskCommits({ project }: Scenario) {
  const format = "--format=%H %T %(trailers:key=Pawl-Task,valueonly,separator=%x2C)";
  const lines = project.git("log", "--reverse", format, "main..pawl/prd").split("\n");
  return lines.map((line) => {
    const [commit = "", tree = "", task = ""] = line.split(" ");
    const files = project.git("diff-tree", "-r", "--name-only", `${commit}^`, commit).split("\n");
    return { commit, tree, task, files };
  });
}

function expectVerified(scenario: Scenario) {
  const { project } = scenario;
  for (const { commit, tree, task, files } of taskCommits(scenario)) {
    if (task) expect(project.lines("green-trees"), `${task} was verified`).toContain(tree);
    else expect(files, "a commit without a task is bookkeeping").toEqual(["agent-progress.txt"]);

    const cwd = fs.mkdtempSync(path.join(project.scratch, "commit-"));
    const script = 'git -C "$1" archive "$2" | tar -x && sh check.sh && echo green || echo red';
    const options = { cwd, env: project.env, encoding: "utf8" } as const;
    const colour = execFileSync("sh", ["-c", script, "sh", project.dir, commit], options);
    expect(colour, `the commit of ${task} by itself`).toBe("green\n");
  }
}

async function expectLandedOnce(scenario: Scenario) {
  const { project, tasks } = scenario;
  const commits = taskCommits(scenario);
  const isStuck = (id: string) => id.startsWith("stuck");
  const isClashing = (id: string) => id.startsWith("clashing");
  const landed = commits.map(({ task }) => task);
  const expected = tasks.filter((id) => !isStuck(id));
  // In parallel, tasks land in the order in which they get ready.
  if (scenario.parallel > 1) expected.sort((a, b) => landed.indexOf(a) - landed.indexOf(b));
  expect(landed, "each task lands once, and then the blocker's record").toEqual([...expected, ""]);
  expect(project.show("work/list").split("\n"), "no conflict loses or repeats a line").toEqual([
    ...landed.filter(isClashing),
    "",
  ]);

  for (const { task, files } of commits.slice(0, -1)) {
    const last = scenario.calls().findLast((call) => call.task === task);
    const work = ["begun", "done"].map((end) => `work/${last?.id.replace("/", "-")}.${end}`);
    const whole = [
      "agent-progress.txt",
      "prd.json",
      ...work,
      ...(isClashing(task) ? ["work/list"] : []),
    ];
    expect(files, `${task} lands as one whole attempt`).toEqual(whole);
  }
  const history = project.git("rev-list", "pawl/prd").split("\n");
  expect(history, "the branch only moves forward").toEqual(
    expect.arrayContaining([...scenario.tips]),
  );
  const branches = project.git("for-each-ref", "--format=%(refname:short)", "refs/heads");
  expect(branches, "it is all one run").toBe("main\npawl/prd");

  const marks = tasks.map((id) => ({ id, passes: !isStuck(id) }));
  expect(JSON.parse(project.show("prd.json")).tasks, "the plan's marks").toMatchObject(marks);
  expect((await project.status()).tasks, "an interruption costs no attempt").toMatchObject(
    tasks.map((id) => ({
      id,
      state: isStuck(id) ? "blocked" : "committed",
      commit: commits.find(({ task }) => task === id)?.commit ?? null,
      attempts: id.startsWith("careless") ? 2 : 1,
    })),
  );
}

function expectPaidOnce(scenario: Scenario) {
  const calls = scenario.calls();
  const repeats = calls.filter((call, index) =>
    calls.slice(0, index).some(({ id, task, round }) => {
      const isSameWork = task === call.task && round === call.round;
      return id === call.id || (isSameWork && scenario.captured.has(id));
    }),
  );
  expect(repeats, "a captured change is not paid for twice").toEqual([]);
}

function expectWorkKept(scenario: Scenario) {
  const { project } = scenario;
  const changes = scenario.changes();
  const lost = project.lines("begun").filter((id) => {
    const ref = changes.get(id);
    return !ref || !project.filesOn(ref).includes(`work/${id.replace("/", "-")}.begun`);
  });
  expect(lost, "every attempt's work is under its ref").toEqual([]);
}

function expectSoundStores({ project }: Scenario) {
  project.git("fsck", "--strict", "--no-dangling");
  const database = new Database(path.join(project.home, "pawl.db"));
  const answer = database.prepare("PRAGMA integrity_check").raw(true).all();
  database.close();
  expect(answer, "the database is sound").toEqual([["ok"]]);
}
