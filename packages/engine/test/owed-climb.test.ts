import { expect, test } from "vitest";
import { createProject, ownFile, unlessBroken } from "./project.ts";

const narrowing = (tree) => ({
  wrong: tree.changed.length > 0 ? [] : unlessBroken(tree),
  isNarrowed: true,
});
const leftOut = [
  ["skipped", unlessBroken, { when: ["api/**"] }],
  ["slow", unlessBroken, { every: "end" }],
  ["narrowed", narrowing, {}],
];

async function stoppedAfter(agent, api, keys) {
  const project = await createProject({ tasks: [{}, {}], rungs: { api } });
  const settings = { ladder: [{ name: "api", run: "api", ...keys }] };
  await project.run(agent, { ...settings, maxIterations: 1 });
  expect(project.landed()).toEqual(["T1"]);
  return { project, settings };
}

test.each(leftOut)("a tip that is red under a %s rung is not merged", async (_, api, keys) => {
  const { project, settings } = await stoppedAfter(() => ({ broken: "" }), api, keys);
  await expect(project.merge(settings)).rejects.toThrow(/red under the whole ladder/);
  expect(project.git("ls-tree", "--name-only", "main")).toBe("prd.json");
});

test.each(leftOut)("a %s rung is climbed for a merge, once", async (_, api, keys) => {
  const { project, settings } = await stoppedAfter(ownFile, api, keys);
  expect(await project.merge(settings)).toMatchObject({ result: "fast-forward", checks: ["api"] });
  project.git("reset", "--hard", "main~1");
  expect((await project.merge(settings)).checks).toEqual([]);
});

test.each(leftOut)("a complete run owes no climb for its %s rung", async (_, api, keys) => {
  const { project, settings } = await stoppedAfter(ownFile, api, keys);
  await project.run(ownFile, settings);
  const climbs = project.climbs.length;
  await project.merge(settings);
  expect(project.climbs).toHaveLength(climbs);
});

test("under the ratchet, a merge with a base that has moved does not adopt what a skipped rung hid", async () => {
  const project = await createProject({ tasks: [{}, {}], rungs: { api: unlessBroken } });
  const settings = { ratchet: true, ladder: [{ name: "api", run: "api", when: ["api/**"] }] };
  await project.run(() => ({ broken: "" }), { ...settings, maxIterations: 1 });
  project.git("commit", "--allow-empty", "-m", "Move on");
  await expect(project.merge(settings)).rejects.toThrow(/New failures/);
});

test("a person's last commit is climbed before the run is complete, and only once", async () => {
  const project = await createProject({ tasks: [{}], rungs: { test: unlessBroken } });
  await project.run(ownFile);
  project.commitByHand("mine.txt");
  for (let start = 0; start < 2; start++)
    expect((await project.run(ownFile)).state).toBe("complete");
  await project.merge();
  expect(project.climbs).toEqual(["test tip", "test T1", "test tip"]);

  project.commitByHand("broken");
  expect(await project.run(ownFile)).toMatchObject({ state: "stopped", reason: "red-base" });
});

test("with no ladder, that commit faces the checks of the tasks that have landed", async () => {
  const project = await createProject({
    tasks: [{ verify: ["own"] }],
    rungs: { own: unlessBroken },
  });
  await project.run(ownFile, { ladder: [] });
  project.commitByHand("broken");
  expect((await project.run(ownFile, { ladder: [] })).state).toBe("stopped");
});
