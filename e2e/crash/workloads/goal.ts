import { expect } from "vitest";
import { ownCommits, workOf } from "../history.ts";
import type { Workload } from "./workload.ts";

const start = 5;
const steps = Array.from({ length: start }, (_, at) => ({
  task: `goal-${at + 1}`,
  value: start - at - 1,
}));
/** The agent's first try at these is red, or no gain. */
const secondTries = ["goal-2", "goal-4"];

/** The agent lowers a score by one at a time, and says that the goal is met when it is 0. */
export const goal: Workload = {
  setting: {
    tasks: [],
    branch: "pawl/goal",
    files: { "GOAL.md": "Bring the score to 0.\n", score: `${start}\n` },
    flags: ["--goal", "GOAL.md", "--metric", 'sh "$SCRATCH/metric.sh"'],
  },
  isSerial: true,
  play: (scenario, player) => player.finish(scenario.run, 30),

  async expectLanded(scenario) {
    const { project } = scenario;
    const commits = ownCommits(scenario);
    expect(
      commits.map(({ task, commit }) => ({ task, value: Number(project.show("score", commit)) })),
      "each gain lands once, and nothing else does",
    ).toEqual(steps);
    for (const { task, tree, files } of commits) {
      expect(project.lines("measured-trees"), `${task} was measured`).toContain(tree);
      const last = scenario.calls().findLast((call) => call.task === task);
      const whole = ["agent-progress.txt", "score", ...workOf(last)];
      expect(files, `${task} lands as one whole attempt`).toEqual(whole);
    }
    expect(await project.status(), "the goal's record").toMatchObject({
      goal: { ending: "complete", metric: { course: [{ task: null, value: start }, ...steps] } },
      tasks: [
        ...commits.map(({ task, commit }) => ({
          id: task,
          state: "committed",
          commit,
          attempts: secondTries.includes(task) ? 2 : 1,
        })),
        { state: "skipped" },
      ],
    });
  },
};
