import { readFileAt } from "@pawl/git";
import { expect, test } from "vitest";
import { RunInputs } from "../src/sources/inputs.ts";
import { replayPlan } from "../src/sources/load.ts";
import { RunRecord } from "../src/store/record.ts";
import { listRuns } from "../src/store/runs.ts";
import { createProject, ownFile } from "./project.ts";

// In a wide run, tasks land between an attempt's start and the making of its worktree.
test("an agent's plan marks only the tasks whose work is in its worktree", async () => {
  const project = await createProject({ tasks: [{}, {}] });
  await project.run(ownFile);
  const { repository, store } = (await project.experiment(null)).given;
  const record = new RunRecord({ store, clock: Date.now, announce() {} }, listRuns(store)[0]);
  const bookkeeping = { plan: "prd.json", log: null, paths: ["prd.json"] };

  const edited = project.git("show", "main:prd.json").replace("Task 2", "Renamed");
  const files = { plan: Buffer.from(edited), attached: { specs: [], order: null } };
  const reading = { ...replayPlan(record.row, files, record.tasks), files };
  const inputs = new RunInputs({ repository, store, record, bookkeeping }, reading);
  const planAt = async (ref) => {
    const tree = await inputs.treeWithPlan(project.git("rev-parse", ref));
    const { tasks } = JSON.parse(await readFileAt(repository.git, tree, "prd.json"));
    return tasks.map(({ title, passes }) => `${title}: ${passes ? "done" : "open"}`);
  };

  expect(await planAt("pawl/prd")).toEqual(["Task 1: done", "Renamed: done"]);
  expect(await planAt("pawl/prd~")).toEqual(["Task 1: done", "Renamed: open"]);
  expect(await planAt("main")).toEqual(["Task 1: open", "Renamed: open"]);
});
