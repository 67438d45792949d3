import fs from "node:fs";
import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate, untilStatus } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

const nearlyRight = "echo half > T1.txt; touch broken";

/** T1 is blocked with a kept change, and T2 has landed since. */
async function stuckRun(files = {}, ...args: string[]) {
  const project = createProject({ "prd.json": planOf(2), ...files });
  const agent = byAttempt({ "T1/*": nearlyRight });
  const { exitCode, stderr } = await project.run(
    agent,
    ...verify,
    "--attempts",
    "1",
    "--keep-going",
    ...args,
  );
  expect(exitCode, stderr).toBe(2);
  return { project, stderr };
}

test("open gives a ready folder, and done lands it once it is green, with no agent", async () => {
  const config = JSON.stringify({ setup: "mkdir -p deps && touch deps/ready" });
  const { project, stderr } = await stuckRun({
    ".gitignore": "deps/\n",
    "pawl.config.json": config,
  });
  expect(stderr).toMatch(/pawl open T1.*pawl done T1/);
  const { stdout: folder } = await project.exits(0, "open", "T1");
  expect(project.git("-C", folder, "status", "--short")).toBe(" A T1.txt\n A broken");
  expect(["T2.txt", "deps/ready"].filter((file) => !fs.existsSync(`${folder}/${file}`))).toEqual(
    [],
  );

  project.write({ [`${folder}/T1.txt`]: "whole\n" });
  await project.exits(0, "cancel");
  await project.exits(0, "gc", "--all");
  project.git("gc", "-q", "--prune=now");
  expect((await project.exits(0, "open", "T1")).stdout).toBe(folder);
  const before = (await project.status()).tasks[0].blocked;
  expect((await project.exits(1, "done", "T1")).stderr).toMatch(
    /has not landed[^]*test rung[^]*Your files stay/,
  );
  expect((await project.status()).tasks[0]).toMatchObject({
    state: "blocked",
    blocked: before,
    attempts: 1,
  });

  fs.rmSync(`${folder}/broken`);
  await project.exits(0, "-C", folder, "done", "T1");
  expect(project.show("T1.txt")).toBe("whole\n");
  expect(project.filesOn()).not.toContain("deps/ready");
  expect((await project.status()).tasks[0]).toMatchObject({ state: "committed", madeBy: "person" });
  expect([project.calls(), fs.existsSync(folder)]).toEqual([["T1/1", "T2/1"], false]);
  expect((await project.exits(64, "done", "T1")).stderr).toContain("has landed already");
  await project.exits(0, "resume");
});

test("the folder's commits count, it is merged onto a newer tip, and no reviewer is called", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = `[ $PAWL_ROLE = work ] || { echo '<promise>APPROVE</promise>'; exit; }; ${byAttempt({ "T1/*": nearlyRight })}`;
  await project.run(agent, ...verify, "--attempts", "1", "--review");
  const { stdout: folder } = await project.exits(0, "open", "T1");
  project.git("-C", folder, "rm", "-qf", "broken");
  project.git("-C", folder, "commit", "-qam", "Mend it");
  await project.exits(2, "run", "--keep-going");
  const calls = project.calls();
  await project.exits(0, "done", "T1");
  expect(project.filesOn()).toEqual(expect.arrayContaining(["T1.txt", "T2.txt"]));
  expect(project.calls()).toEqual(calls);
});

test("with no folder, done takes an attempt's change, or else checks the tip", async () => {
  const own = [
    { verify: 'test -e "$SCRATCH/mended"' },
    { verify: "test -e T1.txt" },
    { passes: true, verify: "test -e T1.txt" },
  ];
  const project = createProject({ "prd.json": planOf(own) });
  await project.run(doTask, ...verify, "--attempts", "1");
  await project.exits(1, "done", "T2");
  await project.exits(1, "done", "T3");
  expect((await project.exits(64, "done", "T1", "--from", "4")).stderr).toContain(
    "has no attempt 4",
  );
  project.write({ "../mended": "" });
  await project.exits(0, "done", "T1", "--from", "1");
  for (const id of ["T2", "T3"]) await project.exits(0, "done", id);
  expect([project.landed(), project.calls()]).toEqual([["T1", "T2", "T3"], ["T1/1"]]);
});

test("the guard holds for a person too, until they accept the change", async () => {
  const { project } = await stuckRun();
  const { stdout: folder } = await project.exits(0, "open", "T1");
  fs.rmSync(`${folder}/broken`);
  project.write({ [`${folder}/a.test.js`]: 'it.only("works", () => {});\n' });
  expect((await project.exits(1, "done", "T1")).stderr).toMatch(
    /guard rejected[^]*pawl done T1 --accept/,
  );
  expect((await project.exits(0, "done", "T1", "--accept")).stderr).toContain("flagged");
});

test("a folder that is edited while it is verified stays", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  await project.run("false", "--verify", `[ ! -e T1.txt ] || { ${gate.wait}; }`, "--attempts", "1");
  const { stdout: folder } = await project.exits(0, "open", "T1");
  project.write({ [`${folder}/T1.txt`]: "first\n" });
  const done = project.exits(0, "done", "T1");
  await gate.reached();
  expect((await project.exits(64, "done", "T1")).stderr).toContain("already");
  project.write({ [`${folder}/T1.txt`]: "second\n" });
  gate.open();
  expect((await done).stderr).toContain("edits that were made while it was verified");
  expect([project.show("T1.txt"), project.read(`${folder}/T1.txt`)]).toEqual([
    "first\n",
    "second\n",
  ]);
});

test.each([1, 2])(
  "a live run, %i wide, lands a fix while its agent works, but not that agent's task",
  async (width) => {
    const project = createProject({ "prd.json": planOf(2) });
    const gate = createGate(project);
    const agent = byAttempt({ "T1/*": nearlyRight }, `${doTask}; ${gate.wait}`);
    const run = project.run(agent, ...verify, "--attempts", "1", "--keep-going", "-p", `${width}`);
    await gate.reached();
    await untilStatus(project, ({ tasks }) => tasks[0].state === "blocked");
    for (const command of ["open", "done"])
      expect((await project.exits(64, command, "T2")).stderr).toContain("An agent has T2");
    const { stdout: folder } = await project.exits(0, "open", "T1");
    fs.rmSync(`${folder}/broken`);
    await project.exits(0, "done", "T1");
    gate.open();
    expect((await run).exitCode).toBe(0);
    expect(project.landed()).toEqual(["T1", "T2"]);
  },
);

test("after a kill, the same done goes on", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  await project.run("false", "--verify", `[ ! -e T1.txt ] || { ${gate.wait}; }`, "--attempts", "1");
  const { stdout: folder } = await project.exits(0, "open", "T1");
  project.write({ [`${folder}/T1.txt`]: "mine\n" });
  const first = project.pawl("done", "T1");
  await gate.reached();
  first.kill("SIGKILL");
  await first;
  gate.open();
  await project.exits(0, "done", "T1");
  expect([project.landed(), project.calls(), fs.existsSync(folder)]).toEqual([
    ["T1"],
    ["T1/1"],
    false,
  ]);
});

test("a revert that conflicts can be finished by hand", async () => {
  const project = createProject({ "prd.json": planOf(2), shared: "old\n" });
  await project.run(`${doTask}; echo $PAWL_TASK_ID > shared`, ...verify);
  await project.exits(1, "undo", "T1", "--skip");
  expect((await project.exits(1, "done", "undo-1")).stderr).toContain("conflict markers");
  const { stdout: folder, stderr } = await project.exits(0, "open", "undo-1");
  expect(stderr).toContain("conflict with later work: shared");
  project.write({ [`${folder}/shared`]: "T2\n" });
  await project.exits(0, "done", "undo-1");
  expect(await project.states()).toMatchObject({ T1: "skipped" });
  expect(project.filesOn()).not.toContain("T1.txt");
});

test("a secret that was refused does not land from a shell that lacks it", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.env.SHOP_API_KEY = "k3y-9f8e7d6c5b4a39281706";
  await project.run(`echo ${project.env.SHOP_API_KEY} > T1.txt`, ...verify, "--attempts", "1");
  delete project.env.SHOP_API_KEY;
  expect((await project.exits(1, "done", "T1", "--from", "1")).stderr).toContain("SHOP_API_KEY");
  const { stdout: folder } = await project.exits(0, "open", "T1");
  await project.exits(1, "done", "T1");
  fs.renameSync(`${folder}/T1.txt`, `${project.scratch}/gone`);
  project.write({ [`${folder}/other.txt`]: "clean\n" });
  await project.exits(0, "done", "T1");
});

test("a folder that conflicts with a later landing is brought up to date, and keeps its stash", async () => {
  const project = createProject({ "prd.json": planOf(2), shared: "old\n", ".gitignore": "mine\n" });
  await project.run(
    byAttempt({ "T1/*": "false" }, "echo two > shared; touch T2.txt"),
    ...verify,
    "--attempts",
    "1",
  );
  const { stdout: folder } = await project.exits(0, "open", "T1");
  project.write({ [`${folder}/idea`]: "" });
  project.git("-C", folder, "stash", "-u");
  project.write({ [`${folder}/shared`]: "one\n", [`${folder}/mine`]: "ignored" });
  await project.exits(2, "run", "--keep-going");

  expect((await project.exits(1, "done", "T1")).stderr).toContain(
    "Resolve the conflicts in shared",
  );
  expect(project.read(`${folder}/shared`)).toMatch(/two[^]*one\n>>>>>>> your folder/);
  expect(project.git("-C", folder, "status", "--short", "--ignored")).toBe(" M shared\n!! mine");
  expect((await project.exits(1, "done", "T1")).stderr).toContain("conflict markers");
  project.write({ [`${folder}/shared`]: "both\n" });
  expect((await project.exits(0, "done", "T1")).stderr).toContain("has not landed: a stash");
  expect([project.show("shared"), fs.existsSync(folder)]).toEqual(["both\n", true]);
});

test("after a kill, a person takes over from the dead agent, and may correct what they had handed in", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const [working, checking] = [createGate(project), createGate(project, "checking")];
  const run = project.run(
    working.wait,
    "--verify",
    `! grep -q first T1.txt || { ${checking.wait}; }`,
  );
  await working.reached();
  run.kill("SIGKILL");
  await run;
  const { stdout: folder } = await project.exits(0, "open", "T1");
  project.write({ [`${folder}/T1.txt`]: "first\n" });
  const first = project.pawl("done", "T1");
  await checking.reached();
  first.kill("SIGINT");
  await first;
  project.write({ [`${folder}/T1.txt`]: "second\n" });
  await project.exits(0, "done", "T1");
  expect([project.show("T1.txt"), project.calls()]).toEqual(["second\n", ["T1/1"]]);
});

test("an open folder outlasts a lost database", async () => {
  const { project } = await stuckRun();
  const { stdout: folder } = await project.exits(0, "open", "T1");
  fs.rmSync(`${folder}/broken`);
  for (const end of ["", "-wal", "-shm"])
    fs.rmSync(`${project.home}/pawl.db${end}`, { force: true });
  await project.run("false", ...verify, "--attempts", "1");
  await project.exits(0, "-C", folder, "done", "T1");
  expect(project.show("T1.txt")).toBe("half\n");
});
