import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import Database from "libsql";
import { expect } from "vitest";
import { snapshotCheckout } from "../support/snapshot.ts";
import { ownCommits } from "./history.ts";
import { expectPlanLanded } from "./plan-landed.ts";
import { processesOf } from "./processes.ts";
import { Scenario, type Setting } from "./scenario.ts";

type Step = (scenario: Scenario) => Promise<void>;

/**
 * Lets `drive` take a new scenario to its end, killing as it likes. Then checks the promises that
 * always hold, and that the right work has landed.
 */
export async function survive(
  setting: Setting,
  drive: Step,
  expectLanded: Step = expectPlanLanded,
) {
  const scenario = new Scenario(setting);
  try {
    await drive(scenario);
    await expectNoProcess(scenario);
    expectVerified(scenario);
    await expectLanded(scenario);
    expectOneBranch(scenario);
    expectPushed(scenario);
    expectPaidOnce(scenario);
    expectWorkKept(scenario);
    const { project } = scenario;
    expect(project.lines("complaints"), "what the scripts saw").toEqual([]);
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

function expectVerified(scenario: Scenario) {
  const { project } = scenario;
  for (const { commit, tree, name, files } of ownCommits(scenario)) {
    if (name) expect(project.lines("green-trees"), `${name} was verified`).toContain(tree);
    else expect(files, "a commit without a task is bookkeeping").toEqual(["agent-progress.txt"]);

    const cwd = fs.mkdtempSync(path.join(project.scratch, "commit-"));
    const script = 'git -C "$1" archive "$2" | tar -x && sh check.sh && echo green || echo red';
    const options = { cwd, env: project.env, encoding: "utf8" } as const;
    const colour = execFileSync("sh", ["-c", script, "sh", project.dir, commit], options);
    expect(colour, `the commit of ${name} by itself`).toBe("green\n");
  }
}

function expectOneBranch({ project, branch, tips }: Scenario) {
  const history = project.git("rev-list", branch).split("\n");
  expect(history, "the branch only moves forward").toEqual(expect.arrayContaining([...tips]));
  const branches = project.git("for-each-ref", "--format=%(refname:short)", "refs/heads");
  expect(branches, "it is all one run").toBe(`main\n${branch}`);
}

/** What a push may bring is judged by the remote's hook, at the time. */
export function expectPushed({ project, remote, branch, pushes }: Scenario) {
  if (!remote) return;
  const pushed = pushes ? [`refs/heads/${branch} ${project.git("rev-parse", branch)}`] : [];
  const refs = remote.git("for-each-ref", "--format=%(refname) %(objectname)").split("\n");
  expect(refs, "the remote has the base, and the tip if it is to").toEqual([
    `refs/heads/main ${remote.base}`,
    ...pushed,
  ]);
  if (!pushes) return;
  const history = project.git("rev-list", branch).split("\n");
  expect(project.lines("pushed"), "the remote's hook has judged the tip").toContain(history[0]);
  expect(history, "the remote held only what has landed").toEqual(
    expect.arrayContaining(project.lines("pushed")),
  );
}

function expectPaidOnce(scenario: Scenario) {
  const calls = scenario.calls();
  const repeats = calls.filter((call, index) =>
    calls.slice(0, index).some(({ id, task, round, by }) => {
      const isSameWork = task === call.task && round === call.round && by === call.by;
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

function expectSoundStores({ project, remote, branch }: Scenario) {
  remote?.git("fsck", "--strict", "--no-dangling");
  project.git("fsck", "--strict", "--no-dangling");
  const database = new Database(path.join(project.home, "pawl.db"));
  const answer = database.prepare("PRAGMA integrity_check").raw(true).all();
  const tips = database.prepare("SELECT tip FROM runs").pluck().all();
  database.close();
  expect(answer, "the database is sound").toEqual([["ok"]]);
  expect(tips, "the run knows where its branch is").toEqual([project.git("rev-parse", branch)]);
}
