import { expect } from "vitest";
import { ownCommits, workOf, type OwnCommit } from "./history.ts";
import { isClashing, isStuck, type Scenario } from "./scenario.ts";

/** The branch holds the plan's tasks and nothing else. */
export async function expectPlanLanded(scenario: Scenario) {
  const commits = ownCommits(scenario);
  expectTasksOnce(scenario, commits);
  expect(
    scenario.project.show("work/list").split("\n"),
    "no conflict loses or repeats a line",
  ).toEqual([...commits.map(({ task }) => task).filter(isClashing), ""]);
  await expectAccounts(scenario, commits);
}

export function expectTasksOnce(scenario: Scenario, commits: OwnCommit[]) {
  const { tasks } = scenario;
  const landed = commits.map(({ name }) => name);
  const expected = tasks.filter((id) => !isStuck(id));
  // In parallel, tasks land in the order in which they get ready.
  if (scenario.parallel > 1) expected.sort((a, b) => landed.indexOf(a) - landed.indexOf(b));
  if (tasks.some(isStuck)) expected.push("");
  expect(landed, "each task lands once, and then any blocker's record").toEqual(expected);

  for (const { task, files } of commits.filter(({ name }) => name)) {
    const calls = scenario.calls().filter((call) => call.task === task);
    const seed = task.startsWith("half") ? [calls.findLast(({ by }) => by === "codemod")] : [];
    const whole = [
      "agent-progress.txt",
      "prd.json",
      ...[...seed, calls.at(-1)].flatMap(workOf).sort(),
      ...(isClashing(task) ? ["work/list"] : []),
    ];
    expect(files, `${task} lands as one whole attempt`).toEqual(whole.sort());
  }
}

/** The plan and the database agree with the branch. */
export async function expectAccounts({ project, tasks }: Scenario, commits: OwnCommit[]) {
  const marks = tasks.map((id) => ({ id, passes: !isStuck(id) }));
  expect(JSON.parse(project.show("prd.json")).tasks, "the plan's marks").toMatchObject(marks);
  const added = commits.map(({ task }) => task).filter((id) => id && !tasks.includes(id));
  expect((await project.status()).tasks, "an interruption costs no attempt").toMatchObject(
    [...tasks, ...added].map((id) => ({
      id,
      state: isStuck(id) ? "blocked" : "committed",
      commit: commits.find(({ task }) => task === id)?.commit ?? null,
      attempts: id.startsWith("careless") ? 2 : 1,
    })),
  );
}
