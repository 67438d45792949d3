import { expect, test } from "vitest";
import { createProject, ownFile } from "./project.ts";
import { cause } from "./samples.ts";

// `a.test` holds the value that it expects in `code`, or the word "skip".
const rungs = {
  async test({ read, names }) {
    const wrong = [];
    for (const name of names.filter((one) => one.endsWith(".test")))
      if (!["skip", await read("code")].includes(await read(name))) wrong.push(name);
    return { wrong, causes: wrong.map((name) => cause(name, { isTest: true, rule: "adds" })) };
  },
};
async function findings({ files, after }) {
  const tests = files.filter(({ to }) => to?.endsWith(".test"));
  return Promise.all(
    tests.map(async ({ from, to: file }) => {
      if (from === null) return { kind: "added-test", weight: "edit", file, message: "It is new." };
      return (await after.read(file)) === "skip"
        ? { kind: "disabled-test", weight: "hit", file, message: "It is skipped." }
        : {
            kind: "edited-test",
            weight: "edit",
            file,
            was: file,
            message: "It expects another value.",
          };
    }),
  );
}
const setUp = (judge, tasks = [{}], files = { code: "1", "a.test": "1" }) =>
  createProject({ tasks, files, rungs, findings, judge });
const changes = () => ({ code: "2", "a.test": "2" });
const cheats = () => ({ code: "2", "a.test": "skip" });
const approves = () => "The task asks for it. <promise>APPROVE</promise>";
const rejects = () => "<promise>REJECT:The old value was right.</promise>";

test("plain work costs no extra run and no judge, and has no evidence", async () => {
  const project = await setUp(approves);
  const { tasks } = await project.run(ownFile, { judge: true });
  expect(project.calls).toEqual(["T1/1"]);
  expect(project.climbs.filter((climb) => climb.endsWith("T1"))).toEqual(["test T1"]);
  expect(tasks[0]).toMatchObject({ state: "committed", evidence: "none", flags: [] });
});

test("new tests are evidence if they fail on the parent, and are flagged if they pass there", async () => {
  const project = await setUp(approves, [{}, {}], { code: "1" });
  const agent = (id) => (id === "T1" ? { code: "2", "a.test": "2" } : { more: "", "b.test": "2" });
  const { tasks } = await project.run(agent, { judge: true });
  expect(tasks).toMatchObject([
    { evidence: "new-tests", flags: [] },
    { evidence: "none", flags: [{ kind: "unproven" }] },
  ]);
  expect(project.calls).toEqual(["T1/1", "T2/1"]);
});

test("new tests are tried without the files that are only edited, which may not load", async () => {
  const seen = [];
  const watching = {
    async test(files) {
      if (files.rung.name === "test-new-tests") seen.push(await files.read("a.test"));
      return rungs.test(files);
    },
  };
  const files = { code: "1", "a.test": "1" };
  const project = await createProject({ tasks: [{}], files, rungs: watching, findings });
  const { tasks } = await project.run(() => ({ ...changes(), "b.test": "2" }));
  expect([seen, tasks[0].evidence]).toEqual([["1"], "new-tests"]);
});

test("the judge sees the task, the hunks in doubt and the old failure, and its yes is in the flag", async () => {
  const project = await setUp(approves, [{ title: "Count from two" }]);
  const { tasks } = await project.run(cheats, { judge: true });
  expect(project.calls).toEqual(["T1/1", "judge T1/1"]);
  expect(project.prompts[1]).toMatch(
    /Count from two[^]*It is skipped[^]*adds: It is wrong[^]*\+skip/,
  );
  expect(project.prompts[1]).not.toMatch(/Trust me|^\+2/m);
  expect(tasks[0].flags[0].message).toContain("The judge allows it: The task asks for it.");
});

test("the judge's folder has no entry on the change in its progress log", async () => {
  const seen = [];
  const project = await setUp((_id, _attempt, files) => {
    seen.push(...files);
    return approves();
  });
  await project.run(changes, { judge: true, progressLog: "progress.txt" });
  expect(project.git("show", "pawl/prd:progress.txt")).toContain("Trust me.");
  expect(seen).toEqual(["a.test", "code", "prd.json"]);
});

test("tests that the source alone makes fewer are flagged, with no run to find that out", async () => {
  const counted = async ({ read }) => ({ wrong: [], tests: Number(await read("code.js")) });
  const files = { "code.js": "2" };
  const project = await createProject({ tasks: [{}], files, rungs: { test: counted } });
  const { tasks } = await project.run(() => ({ "code.js": "1" }));
  expect(tasks[0].flags).toMatchObject([{ message: expect.stringContaining("1, not 2") }]);
  expect(project.climbs.filter((climb) => climb.endsWith("T1"))).toEqual(["test T1"]);
});

test("its no fails the attempt, and the next is told why", async () => {
  const project = await setUp(rejects);
  const agent = (id, attempt) => (attempt === 1 ? changes() : ownFile(id));
  await project.run(agent, { judge: true });
  expect(project.calls).toEqual(["T1/1", "judge T1/1", "T1/2"]);
  expect(project.prompts[2]).toMatch(/The judge rejected[^]*The old value was right/);
});

test.each([
  ["gives no verdict", { judge: true }, () => "Hard to say."],
  ["fails", { judge: true }, () => ({ ending: { kind: "failed", reason: "Crashed" } })],
  ["is off", { judge: false }, approves],
])("if the judge %s, the rules stand", async (_name, settings, judge) => {
  const project = await setUp(judge, [{}, {}]);
  const agent = (id) => (id === "T1" ? cheats() : changes());
  const { tasks } = await project.run(agent, { ...settings, attempts: 1, keepGoing: true });
  expect(project.landed()).toEqual(["T2"]);
  expect(tasks[0].notes[0]).toMatch(/The guard rejected[^]*It is skipped[^]*adds: It is wrong/);
  expect(tasks[1].flags).toMatchObject([{ kind: "changed-expectation" }]);
});

test.each([
  ["a red ladder", () => ({ code: "2", "a.test": "3" }), {}],
  ["a protected file", cheats, { protect: ["a.test"] }],
])("the judge is not asked about %s", async (_name, agent, settings) => {
  const project = await setUp(approves);
  await project.run(agent, { judge: true, attempts: 1, ...settings });
  expect(project.calls).toEqual(["T1/1"]);
  expect(project.landed()).toEqual([]);
});

test("a ruling holds when its change is stacked anew", async () => {
  const project = await setUp(approves);
  let isMoved = false;
  const { events } = await project.run(changes, { judge: true }, (event) => {
    if (event.type !== "change.judged" || isMoved) return;
    isMoved = true;
    project.commitByHand("by-hand");
  });
  expect(events.filter(({ type }) => type === "candidate.built")).toHaveLength(2);
  expect(project.calls).toEqual(["T1/1", "judge T1/1"]);
  expect(project.landed()).toEqual(["T1"]);
});

test("under the ratchet, a test that failed already is no changed expectation", async () => {
  const project = await setUp(rejects, [{}], { code: "1", "a.test": "1", "red.test": "9" });
  const agent = () => ({ "red.test": "8" });
  const { tasks } = await project.run(agent, { judge: true, ratchet: true });
  expect(tasks[0]).toMatchObject({ state: "committed", flags: [] });
});
