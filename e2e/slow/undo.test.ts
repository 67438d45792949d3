import fs from "node:fs";
import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

async function landedRun(tasks: number | object[], agent = doTask, ...args: string[]) {
  const project = createProject({ "prd.json": planOf(tasks), shared: "old\n" });
  const { exitCode, stderr } = await project.run(agent, ...(args.length > 0 ? args : verify));
  expect(exitCode, stderr).toBe(0);
  return project;
}

const marks = (text: string) => JSON.parse(text).tasks.map(({ passes }: any) => passes);
const forget = (project: { home: string }) => fs.rmSync(project.home, { recursive: true });

test("undo lands a revert at once, names what depends on the task, and has it done again", async () => {
  const project = await landedRun([{}, { dependsOn: ["T1"] }, { dependsOn: ["T2"] }, {}]);
  const before = project.git("rev-parse", "pawl/prd");
  const { stderr } = await project.exits(0, "undo", "T1", "Use", "tabs");
  expect(stderr).toMatch(/T1 is taken back[^]*stay on the branch: T2, T3\./);
  expect(project.git("rev-parse", "pawl/prd^")).toBe(before);
  expect(project.git("log", "-1", "--format=%(trailers:key=Pawl-Undo)", "pawl/prd")).toBe(
    "Pawl-Undo: T1",
  );
  expect(project.filesOn()).not.toContain("T1.txt");
  expect(marks(project.show("prd.json"))).toEqual([false, true, true, true]);
  expect(project.show("agent-progress.txt")).toMatch(/## T4[^]*## T1: taken back[^]*Use tabs/);
  expect((await project.status()).tasks[0]).toMatchObject({ state: "pending", commit: null });
  expect(project.calls()).toHaveLength(4);
  expect((await project.exits(64, "undo", "T1")).stderr).toContain("it has not landed");

  await project.exits(0, "resume");
  expect(project.prompt("T1", 2)).toContain("Use tabs");
  expect(marks(project.show("prd.json"))).toEqual([true, true, true, true]);
  await project.exits(0, "merge");
});

test("a task goes with its revisions, and a rebuilt database has the same state", async () => {
  const project = await landedRun(3, 'echo "$PAWL_TASK_ID" >> "${PAWL_TASK_ID%-r*}.txt"');
  for (const id of ["T1", "T2"])
    expect((await project.exits(0, "revise", id, "Add a line")).stdout).toBe(`${id}-r1`);
  expect(
    (
      await project.exits(
        0,
        "add",
        `Write one more\n\n# ${"-".repeat(24)} >8 ${"-".repeat(24)}\nWith care`,
      )
    ).stdout,
  ).toBe("added-1");
  await project.exits(0, "resume");
  expect(project.prompt("T1-r1")).toMatch(
    /T1-r1: Add a line[^]*follows up T1[^]*Write file 1[^]*\n\+T1\n/,
  );
  expect(project.show("T1.txt")).toBe("T1\nT1-r1\n");

  await project.exits(0, "undo", "T1", "--skip");
  await project.exits(0, "undo", "T3", "Not like that");
  await project.exits(0, "undo", "added-1");
  expect(project.filesOn().filter((file) => /^(T|added)/.test(file))).toEqual(["T2.txt"]);
  const states = {
    T1: "skipped",
    T2: "committed",
    T3: "pending",
    "T1-r1": "skipped",
    "T2-r1": "committed",
    "added-1": "pending",
  };
  expect(await project.states()).toEqual(states);

  forget(project);
  await project.run(doTask, ...verify, "--only", "T2");
  expect(await project.states()).toEqual(states);
  await project.exits(0, "undo", "T2", "--skip");
  expect(project.filesOn()).not.toContain("T2.txt");
  await project.exits(0, "resume");
  expect(project.prompt("T3", 2)).toContain("Not like that");
  expect(project.prompt("added-1", 2)).toContain("With care");
});

test.each([false, true])(
  "a run whose only task is undone is rebuilt on its branch (merged before: %s)",
  async (isMerged) => {
    const project = await landedRun(1);
    if (isMerged) await project.exits(0, "merge");
    await project.exits(0, "undo", "T1");
    forget(project);
    await project.run(doTask, ...verify);
    expect(project.landed()).toEqual(["T1", "T1"]);
  },
);

test("a person's git revert reopens the task, and a revert of an undo closes it", async () => {
  const project = await landedRun(2);
  const revert = () => {
    project.git("switch", "-q", "pawl/prd");
    project.git("revert", "--no-edit", "HEAD");
    project.git("switch", "-q", "main");
  };
  revert();
  expect(await project.status()).toMatchObject({
    state: "stopped",
    tasks: [{}, { state: "pending" }],
  });
  await project.exits(0, "run");
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T2/2"]);
  expect(project.prompt("T2", 2)).toContain("the user took it back");

  await project.exits(0, "undo", "T1", "--skip");
  revert();
  await project.exits(0, "run");
  expect(await project.states()).toEqual({ T1: "committed", T2: "committed" });
  expect(project.calls()).toHaveLength(3);
  revert();
  expect(await project.states()).toEqual({ T1: "skipped", T2: "committed" });
});

test("after a merge, the mark in the user's plan does not close an undone task", async () => {
  const project = await landedRun(2);
  await project.exits(0, "merge");
  await project.exits(0, "undo", "T1");
  expect(marks(project.show("prd.json"))).toEqual([false, true]);
  await project.exits(1, "run", "--only", "T2");
  expect(await project.states()).toEqual({ T1: "pending", T2: "committed" });
  await project.exits(0, "merge");
  expect([marks(project.read("prd.json")), fs.existsSync(`${project.dir}/T1.txt`)]).toEqual([
    [false, true],
    false,
  ]);
  await project.exits(0, "run");
  expect(project.calls().at(-1)).toBe("T1/2");
});

test.each([
  ["conflicts", "echo $PAWL_TASK_ID > shared", "true", "git's markers are in these files"],
  ["is red", doTask, "test ! -e T2.txt || test -e T1.txt || test -e mended", "the result is red"],
])("a revert that %s becomes a task", async (_how, work, check, problem) => {
  const agent = byAttempt({ "undo-1/*": "echo T2 > shared; touch mended" }, `${doTask}; ${work}`);
  const project = await landedRun(2, agent, "--verify", check);
  const before = project.git("rev-parse", "pawl/prd");
  for (const _again of [1, 2]) {
    const { stdout } = await project.exits(1, "undo", "T1", "--skip", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ result: "task", task: "undo-1" });
  }
  expect(project.git("rev-parse", "pawl/prd")).toBe(before);

  await project.exits(0, "resume");
  expect(project.prompt("undo-1")).toContain(problem);
  expect(await project.states()).toEqual({ T1: "skipped", T2: "committed", "undo-1": "committed" });
  expect(project.filesOn()).not.toContain("T1.txt");
  expect(marks(project.show("prd.json"))).toEqual([false, true]);
  expect((await project.exits(64, "undo", "undo-1")).stderr).toContain("pawl retry T1");
  forget(project);
  await project.run(doTask, "--verify", check);
  expect(await project.states()).toMatchObject({ T1: "skipped", T2: "committed" });
});

test("under the ratchet, a revert may bring back the failures that its task had mended", async () => {
  const check = `for n in 1 2; do [ -e T$n.txt ] || { echo "f$n.ts(1,1): error TS2304: No name."; red=1; }; done; [ -z "$red" ]`;
  const project = await landedRun(2, doTask, "--verify", check, "--ratchet");
  await project.exits(0, "undo", "T1");
  expect((await project.status()).ratchet).toMatchObject({ failures: 1 });
  await project.exits(0, "resume");
  expect((await project.status()).ratchet).toMatchObject({ failures: 0 });
});

test.each([1, 2])("a live run, %i wide, undoes and adds while an agent works", async (width) => {
  const project = createProject({ "prd.json": planOf([{}, { dependsOn: ["T1"] }]) });
  const gate = createGate(project);
  const run = project.run(
    `${doTask}; ${byAttempt({ "T2/1": gate.wait }, "true")}`,
    ...verify,
    "-p",
    `${width}`,
  );
  await gate.reached();
  await project.exits(0, "undo", "T1", "--skip");
  expect(project.filesOn()).not.toContain("T1.txt");
  await project.exits(0, "add", "One more");
  gate.open();
  expect((await run).exitCode).toBe(0);
  expect(project.filesOn().filter((file) => /^(T|added)/.test(file))).toEqual([
    "T2.txt",
    "added-1.txt",
  ]);
  expect(marks(project.show("prd.json"))).toEqual([false, true]);
});

test("a task can be added to a run that has no plan", async () => {
  const project = createProject({ "SPEC.md": "Write a file.\n" });
  await project.run(doTask, "SPEC.md", "--oneshot", ...verify);
  expect((await project.exits(64, "add", " ")).stderr).toContain("text is empty");
  await project.exits(0, "add", "Write another");
  await project.exits(0, "resume");
  expect(project.landed("pawl/spec")).toEqual(["oneshot", "added-1"]);
});

test("a revision is held to its task's own check, and only a landed task has one", async () => {
  const project = createProject({
    "prd.json": planOf([{ verify: "test -e T1.txt" }, { passes: true }]),
  });
  await project.run(byAttempt({ "T1-r1/1": "rm T1.txt" }), ...verify);
  expect((await project.exits(64, "revise", "T2", "More")).stderr).toContain(
    "only ticked in the plan",
  );
  expect((await project.exits(64, "revise", "T9", "More")).stderr).toContain("has no task");
  await project.exits(0, "revise", "T1", "More");
  await project.exits(0, "resume");
  expect((await project.status()).tasks[2]).toMatchObject({ attempts: 2, flags: [] });
});

test("a revert that takes nothing back is rejected, and one that is cut short holds up a merge", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const check = `[ -e T1.txt ] || [ ! -e "$SCRATCH/calls" ] || { ${gate.wait}; false; }`;
  await project.run("echo T1 > T1.txt", "--verify", check, "--attempts", "1");
  const undo = project.pawl("undo", "T1", "--skip");
  await gate.reached();
  undo.kill("SIGKILL");
  await undo;
  expect((await project.exits(4, "merge")).stderr).toContain("T1 is to be taken back");
  gate.open();
  expect((await project.exits(2, "run")).stderr).toContain("leaves these files of T1 as they are");
  expect(await project.states()).toEqual({ T1: "committed", "undo-1": "blocked" });
});

test("a revision that lands while its task's revert waits is not called undone", async () => {
  const project = await landedRun(2, `${doTask}; echo $PAWL_TASK_ID > shared`);
  await project.exits(0, "revise", "T1", "More");
  await project.exits(1, "undo", "T1", "--skip");
  await project.exits(0, "done", "T1-r1");
  await project.run("echo T2 > shared");
  expect(await project.states()).toMatchObject({ T1: "skipped", "T1-r1": "committed" });
});

test("a run whose branch is gone takes no task", async () => {
  const project = await landedRun(1);
  project.git("branch", "-D", "pawl/prd");
  expect((await project.exits(64, "add", "More")).stderr).toContain("is gone");
});
