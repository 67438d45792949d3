import { expect } from "vitest";
import { ownCommits } from "../history.ts";
import { expectTasksOnce } from "../plan-landed.ts";
import { isClashing } from "../scenario.ts";
import type { Workload } from "./workload.ts";

const tasks = ["half1", "clashing1", "clashing2", "beyond", "plain", "half2"];
const needsAgent = (id: string) => /^(half|beyond)/.test(id);

/** A codemod does some tasks whole, some by half and one not at all. */
export const codemod: Workload = {
  setting: { tasks, flags: ["--codemod", 'sh "$SCRATCH/codemod.sh"'] },
  play: (scenario, player) => player.finish(scenario.run, 30),

  async expectLanded(scenario) {
    const { project } = scenario;
    const commits = ownCommits(scenario);
    expectTasksOnce(scenario, commits);
    const listed = commits.map(({ task }) => task).filter(isClashing);
    expect(project.show("work/list"), "the codemod is applied once").toBe(`${listed.join("\n")}\n`);

    for (const id of tasks) {
      const makers = scenario.calls().flatMap(({ task, by }) => (task === id ? by : []));
      expect(makers.join(" "), `${id} has its codemod first, and an agent only if need be`).toMatch(
        needsAgent(id) ? /^(codemod )+agent( agent)*$/ : /^codemod( codemod)*$/,
      );
    }
    const marks = tasks.map((id) => ({ id, passes: true }));
    expect(JSON.parse(project.show("prd.json")).tasks, "the plan's marks").toMatchObject(marks);
    expect((await project.status()).tasks, "who made what").toMatchObject(
      tasks.map((id) => ({
        id,
        state: "committed",
        commit: commits.find(({ task }) => task === id)?.commit,
        madeBy: needsAgent(id) ? "agent" : "codemod",
        ...(needsAgent(id) && { attempts: 1 }),
      })),
    );
  },
};
