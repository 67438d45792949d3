import { expect, test } from "vitest";
import { createProject, ownFile, unlessBroken } from "./project.ts";

const api = [{ name: "api", run: "api", when: ["api/**"] }];
const breakThenTouchApi = (id) =>
  ({ T1: { broken: "" }, T2: { "api/a": "" } })[id] ?? { broken: null };

test("the tip is climbed before the first agent, and not again while only Pawl moves it", async () => {
  const project = await createProject({ tasks: [{}, {}] });
  expect((await project.run(ownFile)).state).toBe("complete");
  expect(project.climbs).toEqual(["test tip", "test T1", "test T2"]);
});

test("a red base stops the run before any agent is paid", async () => {
  const project = await createProject({
    tasks: [{}],
    files: { broken: "" },
    rungs: { test: unlessBroken },
  });
  expect(await project.run(ownFile)).toMatchObject({ state: "stopped", reason: "red-base" });
  expect(project.calls).toEqual([]);
});

test("`when` skips a rung, and then the whole ladder runs on the tip, once", async () => {
  const project = await createProject({ tasks: [{}, {}], rungs: { all: () => [], api: () => [] } });
  const ladder = [{ name: "all", run: "all" }, ...api];
  const agent = (id) => (id === "T1" ? { "api/a": "" } : ownFile(id));
  expect((await project.run(agent, { ladder })).state).toBe("complete");
  await project.run(agent, { ladder });
  expect(project.climbs).toEqual(["all tip", "api tip", "all T1", "api T1", "all T2", "api tip"]);
  expect(
    project.git("log", "-1", "--format=%(trailers:key=Pawl-Checks,valueonly)", "pawl/prd"),
  ).toBe("all");
});

test("a task is not charged for a rung that an earlier one broke while it was skipped", async () => {
  const project = await createProject({ tasks: [{}, {}], rungs: { api: unlessBroken } });
  expect((await project.run(breakThenTouchApi, { ladder: api, attempts: 1 })).state).toBe(
    "complete",
  );
  expect(project.landed()).toEqual(["T1", "repair-1", "T2"]);
  expect(project.calls).toEqual(["T1/1", "T2/1", "repair-1/1"]);
});

test("a rung that has narrowed itself does not make up for having been skipped", async () => {
  const narrowing = (tree) => ({
    wrong: tree.changed.length > 0 ? [] : unlessBroken(tree),
    isNarrowed: true,
  });
  const project = await createProject({ tasks: [{}, {}], rungs: { api: narrowing } });
  expect((await project.run(breakThenTouchApi, { ladder: api })).state).toBe("complete");
  expect(project.landed()).toEqual(["T1", "T2", "repair-1"]);
  expect(project.prompts.at(-1)).toContain("broken by T1");
});

test("a person's commit during an attempt is climbed, and the change lands on top of it", async () => {
  const project = await createProject({ tasks: [{}] });
  await project.run((id) => (project.commitByHand("mine.txt"), ownFile(id)));
  expect(project.climbs).toEqual(["test tip", "test tip", "test T1"]);
  expect(project.git("log", "--format=%s", "main..pawl/prd")).toBe("T1: Task 1\nBy hand");
});

test("a candidate that a person overtakes while it is checked is built and checked again", async () => {
  let hasCommitted = false;
  const test = ({ names }) => {
    if (names.includes("T1.txt") && !hasCommitted) project.commitByHand("mine.txt");
    hasCommitted ||= names.includes("T1.txt");
    return [];
  };
  const project = await createProject({ tasks: [{}], rungs: { test } });
  await project.run(ownFile);
  expect(project.climbs).toEqual(["test tip", "test T1", "test tip", "test T1"]);
  expect(project.git("ls-tree", "--name-only", "pawl/prd")).toBe("T1.txt\nmine.txt\nprd.json");
});

test("a person's red commit stops the run, and costs the task no attempt", async () => {
  const project = await createProject({ tasks: [{}], rungs: { test: unlessBroken } });
  const status = await project.run((id) => (project.commitByHand("broken"), ownFile(id)));
  expect(status).toMatchObject({ reason: "red-base", tasks: [{ state: "verifying", notes: [] }] });
  expect(project.landed()).toEqual([]);
});

test("a branch that is rewritten under the run is left as it is", async () => {
  const project = await createProject({ tasks: [{}, {}] });
  const status = await project.run((id) => {
    if (id === "T2") project.git("branch", "-f", "pawl/prd", "main");
    return ownFile(id);
  });
  expect(status.message).toContain("was rewritten");
  expect(project.landed()).toEqual([]);
});

test("a slow rung has its turn after every so many tasks", async () => {
  const project = await createProject({ tasks: [{}, {}, {}], rungs: { slow: () => [] } });
  await project.run(ownFile, { ladder: [{ name: "slow", run: "slow", every: 2 }] });
  expect(project.climbs).toEqual(["slow tip", "slow tip", "slow tip"]);
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});
