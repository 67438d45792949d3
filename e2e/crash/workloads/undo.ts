import { expect } from "vitest";
import { ownCommits } from "../history.ts";
import { expectPushed } from "../promises.ts";
import { isClashing, type Scenario } from "../scenario.ts";
import type { Workload } from "./workload.ts";

const tasks = ["plain1", "plain2", "clashing1", "clashing2"];
const needless = "it has not landed";

/** The commits, in order. The revert of `clashing1` conflicts, so an agent makes it in the next run. */
const history = [
  tasks,
  ["undo plain1", "undo plain2", "undo clashing1", "plain1", "plain2", "clashing1"],
  ["undo clashing1", "undo plain2", "undo plain1"],
].flat();

/** Tasks are taken back, done again, and taken back once more. */
export const undo: Workload = {
  setting: { tasks },
  mayPush: true,
  isSerial: true,

  async play(scenario, player) {
    const revert = async (id: string, ...flags: string[]) => {
      await player.finish({ args: ["undo", id, ...flags], exitCode: 0, needless }, 5);
      expect(ownCommits(scenario).at(-1)?.name, "the revert has landed").toBe(`undo ${id}`);
      expectPushed(scenario);
    };
    await player.prepare(scenario.run);
    await revert("plain1");
    await revert("plain2");
    await player.finish({ args: ["undo", "clashing1"], exitCode: 1 }, 3);
    await player.finish(scenario.run, 8);
    await expectStanding(scenario, tasks);
    await revert("clashing1");
    await revert("plain2", "--skip");
    await revert("plain1");
  },

  async expectLanded(scenario) {
    const names = ownCommits(scenario).map(({ name }) => name);
    expect(names, "each undo happens exactly once").toEqual(history);
    const status = await expectStanding(scenario, ["clashing2"]);
    expect(status, "what is undone is open again").toMatchObject({
      state: "stopped",
      tasks: ["pending", "skipped", "pending", "committed", "committed"].map((state) => ({
        state,
      })),
    });
  },
};

/** The files, the plan and the database all have the work of these tasks, once, and of no others. */
async function expectStanding({ project }: Scenario, standing: string[]) {
  const done = project.filesOn().flatMap((file) => /^work\/(\w+)-\d+\.done$/.exec(file)?.[1] ?? []);
  expect(done, "whose files stand").toEqual(standing.toSorted());
  expect(project.show("work/list").trimEnd().split("\n").sort(), "whose lines stand").toEqual(
    standing.filter(isClashing),
  );
  expect(JSON.parse(project.show("prd.json")).tasks, "the plan's marks").toMatchObject(
    tasks.map((id) => ({ id, passes: standing.includes(id) })),
  );
  const status = await project.status();
  expect(status.tasks.slice(0, tasks.length), "whose commits stand").toMatchObject(
    tasks.map((id) => ({ id, commit: standing.includes(id) ? expect.any(String) : null })),
  );
  return status;
}
