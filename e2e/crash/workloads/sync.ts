import { expect } from "vitest";
import { ownCommits } from "../history.ts";
import { expectAccounts, expectTasksOnce } from "../plan-landed.ts";
import { expectPushed } from "../promises.ts";
import type { Move } from "../remote.ts";
import { isClashing, type Scenario } from "../scenario.ts";
import type { Workload } from "./workload.ts";

const asked: Move[] = ["clean", "conflict", "clean", "red", "clean", "conflict", "clean"];

/** `pawl sync` on a run at rest. A merge that conflicts or is red becomes a task, which a run does. */
export const sync: Workload = {
  setting: { tasks: ["clashing"], follows: true },
  mayPush: true,
  isSerial: true,

  async play(scenario, player) {
    await player.prepare(scenario.run);
    for (const move of asked) {
      scenario.remote!.moveBase(move);
      await player.finish({ args: ["sync"], exitCode: move === "clean" ? 0 : 1 }, 4);
      if (move !== "clean") await player.finish(scenario.run, 4);
      expectBaseIn(scenario);
      expectPushed(scenario);
    }
  },

  async expectLanded(scenario) {
    await expectMerged(scenario);
    const merges = ownCommits(scenario).filter(({ merged }) => merged);
    expect(
      merges.map(({ task }) => task !== ""),
      "each sync is one merge, and is a task only if it has to be",
    ).toEqual(asked.map((move) => move !== "clean"));
  },
};

/** A run that syncs at each start, while the base moves under the work that a kill has cut short. */
export const follow: Workload = {
  setting: {
    tasks: ["clashing1", "careless", "clashing2", "plain", "stuck"],
    follows: true,
    config: { syncEvery: "1h" },
    flags: ["--keep-going"],
  },
  mayPush: true,

  async play(scenario, player) {
    const moves: Move[] = ["clean", "conflict", "clean", "red"];
    let tipsSeen = 0;
    await player.finish(scenario.run, 30, () => {
      // Waiting for the branch to move spreads the base's commits over the whole run.
      if (moves.length === 0 || scenario.tips.size === tipsSeen || player.random() < 0.5) return;
      // A run that has landed nothing rightly refuses a red base.
      if (moves[0] === "red" && scenario.project.landed().length === 0) return;
      tipsSeen = scenario.tips.size;
      scenario.remote!.moveBase(moves.shift()!);
    });
    // This one comes whatever the kills were, and brings in any that an open merge held back.
    scenario.remote!.moveBase("conflict");
    await player.finish(scenario.run, 6);
  },
  expectLanded: expectMerged,
};

function expectBaseIn({ project, remote, branch }: Scenario) {
  const names = remote!.moves.map(({ name }) => name);
  const subjects = project.git("log", "--format=%s", branch).split("\n");
  expect(
    subjects.filter((subject) => names.includes(subject)).sort(),
    "the base's commits, once each",
  ).toEqual(names);
  expect(project.git("rev-list", branch), "they are not copies").toContain(remote!.base);
  expect(project.filesOn(branch), "the base's files").toEqual(
    expect.arrayContaining(names.map((name) => `work/${name}`)),
  );
}

async function expectMerged(scenario: Scenario) {
  const { project, remote, tasks } = scenario;
  expectBaseIn(scenario);
  const commits = ownCommits(scenario);
  expectTasksOnce(
    scenario,
    commits.filter(({ merged }) => !merged),
  );
  for (const { parent, merged } of commits.filter((commit) => commit.merged))
    expect(project.git("rev-list", `${parent}..${merged}`), "no merge is made twice").not.toBe("");
  expect(
    project.show("work/list").trimEnd().split("\n").sort(),
    "both sides' lines stand, once each",
  ).toEqual([...remote!.listed, ...tasks.filter(isClashing)]);
  await expectAccounts(scenario, commits);
}
