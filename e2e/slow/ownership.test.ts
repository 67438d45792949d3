import path from "node:path";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

/** A person's commit on the run branch, from a worktree of their own. */
function commitOnRunBranch(project: Project, file: string) {
  const dir = path.join(project.scratch, `person-${file}`);
  project.git("worktree", "add", "-q", dir, "pawl/prd");
  project.write({ [path.join(dir, file)]: "A person's\n" });
  project.git("-C", dir, "add", file);
  project.git("-C", dir, "commit", "-q", "-m", `Add ${file}`);
  project.git("worktree", "remove", dir);
  return project.git("rev-parse", "pawl/prd");
}

test("a second run exits 4 and says who has it", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const first = project.run(`${gate.wait}; ${doTask}`, ...verify);
  await gate.reached();

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode).toBe(4);
  expect(stderr).toContain(`process ${first.pid} on `);
  gate.open();
  expect((await first).exitCode).toBe(0);
});

test("runs that start at the same instant land each task once", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const command = project.agent(doTask);
  const runs = [1, 2, 3].map(() => project.pawl("run", "--agent-command", command, ...verify));
  const codes = (await Promise.all(runs)).map(({ exitCode }) => exitCode);
  expect(codes).toContain(0);
  expect(codes.filter((code) => code !== 0 && code !== 4)).toEqual([]);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T3/1"]);
  expect(project.git("branch", "--list", "pawl/*").trim()).toBe("pawl/prd");
});

test("a frozen owner that wakes without its lease changes neither the database nor the branch", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const frozen = project.run(doTask, "--verify", `[ ! -e T1.txt ] || { ${gate.wait}; }`);
  await gate.reached();
  inDatabase(project, (database) => {
    // With the lock held, so that it is not frozen in the middle of a write.
    database.exec("BEGIN IMMEDIATE");
    frozen.kill("SIGSTOP");
    database.exec("UPDATE runs SET lease_until = 0; COMMIT");
  });
  gate.open();

  expect((await project.pawl("run")).exitCode).toBe(0);
  const stored = () =>
    inDatabase(project, (database) =>
      ["runs", "tasks", "events", "facts"].map((table) =>
        database.prepare(`SELECT * FROM ${table}`).all(),
      ),
    );
  const before = [stored(), project.git("rev-parse", "pawl/prd")];

  frozen.kill("SIGCONT");
  const { exitCode, stderr } = await frozen;
  expect(exitCode).toBe(4);
  expect(stderr).toContain("taken over");
  expect([stored(), project.git("rev-parse", "pawl/prd")]).toEqual(before);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

test("the owner's ref alone keeps an owner from moving the branch", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const script = `${doTask}; cd "$SCRATCH/project"; git update-ref refs/pawl/$PAWL_RUN_ID/owner $(echo other | git hash-object -w --stdin)`;
  const { exitCode, stderr } = await project.run(script, ...verify);
  expect([exitCode, project.landed()]).toEqual([4, []]);
  expect(stderr).toContain("taken over");
});

test("a person's commit during an attempt is built on, with no second agent call", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const run = project.run(`${gate.wait}; ${doTask}`, ...verify);
  await gate.reached();
  const theirs = commitOnRunBranch(project, "theirs.txt");
  gate.open();

  expect((await run).exitCode).toBe(0);
  expect(project.git("rev-parse", "pawl/prd^")).toBe(theirs);
  expect(project.filesOn()).toEqual(expect.arrayContaining(["T1.txt", "theirs.txt"]));
  expect(project.calls()).toEqual(["T1/1"]);
});

test("a person's red commit or rewrite stops the run, and is left as it is", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  const tip = project.git("rev-parse", "pawl/prd");

  const red = commitOnRunBranch(project, "broken");
  const onRed = await project.pawl("run");
  expect([onRed.exitCode, project.git("rev-parse", "pawl/prd")]).toEqual([4, red]);
  expect(onRed.stderr).toContain("The ladder is red on pawl/prd");

  project.git("branch", "-f", "pawl/prd", "main");
  const rewritten = await project.pawl("run");
  expect([rewritten.exitCode, project.landed()]).toEqual([4, []]);
  expect(rewritten.stderr).toContain(`git branch -f pawl/prd ${tip.slice(0, 12)}`);

  project.git("branch", "-f", "pawl/prd", tip);
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

const commit = `${doTask}; git add -A; git commit -qm Mine`;

test.each([
  ["commits on it", `git switch -q pawl/prd; ${commit}`],
  ["commits on it and leaves", `git switch -q pawl/prd; ${commit}; git switch -q --detach HEAD~1`],
  ["forces it", `${commit}; git branch -f pawl/prd HEAD`],
  ["pushes to it", `${commit}; git push -q . HEAD:pawl/prd`],
  ["winds it back", `${doTask}; git update-ref refs/heads/pawl/prd main`],
  ["deletes it", `${doTask}; git branch -q -D pawl/prd`],
])("an agent that %s has moved nothing, and its work lands as its task", async (_name, script) => {
  const project = createProject({ "prd.json": planOf(2) });
  project.env.GIT_COMMITTER_NAME = "From The Environment";
  const { exitCode, stderr } = await project.run(script, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.git("log", "--format=%s by %cn", "main..pawl/prd").split("\n")).toEqual([
    "T2: Write file 2 by From The Environment",
    "T1: Write file 1 by From The Environment",
  ]);
  expect(project.filesOn()).toEqual(expect.arrayContaining(["T1.txt", "T2.txt"]));
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

test("the same holds if the engine is killed with the agent on the run branch", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const script = `[ $PAWL_ATTEMPT != 1 ] || { git switch -q pawl/prd; ${commit}; ${gate.wait}; }; ${doTask}`;
  const engine = project.run(script, ...verify);
  await gate.reached();
  engine.kill("SIGKILL");
  await engine;

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.git("log", "--format=%s", "main..pawl/prd")).toBe("T1: Write file 1");
});

test("a rewrite is noticed when all has landed too, by run and by merge", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  project.git("branch", "-f", "pawl/prd", "main");
  for (const command of ["run", "merge"]) {
    const { exitCode, stderr } = await project.pawl(command);
    expect([exitCode, stderr]).toEqual([4, expect.stringContaining("was rewritten")]);
  }
});

test("merge leaves out what an agent put on the branch before its engine was killed", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const stray = `git switch -q pawl/prd; ${commit}; ${gate.wait}`;
  const engine = project.run(`[ $PAWL_TASK_ID = T1 ] || { ${stray}; }; ${doTask}`, ...verify);
  await gate.reached();
  engine.kill("SIGKILL");
  await engine;

  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect(project.git("log", "-1", "--format=%s", "main")).toBe("T1: Write file 1");
});

test("a task that could not land for a checkout can still be reworded", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const run = project.run(doTask, "--verify", `[ ! -e T1.txt ] || { ${gate.wait}; }`);
  await gate.reached();
  const look = path.join(project.scratch, "look");
  project.git("worktree", "add", "-q", look, "pawl/prd");
  gate.open();
  expect((await run).exitCode).toBe(4);

  project.git("worktree", "remove", look);
  project.write({ "prd.json": planOf([{ title: "Something else" }]) });
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
});

test("a run that died under another host name gives up its locks once its lease is over", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const ladder = [{ name: "db", run: `[ ! -e T1.txt ] || { ${gate.wait}; }`, lock: "db" }];
  project.write({ "pawl.config.json": JSON.stringify({ ladder }) });
  const killed = project.run(doTask);
  await gate.reached();
  killed.kill("SIGKILL");
  await killed;
  gate.open();
  const holder = JSON.stringify({ pid: 1, startTime: "1", host: "old-container" });
  inDatabase(project, (database) => {
    database.prepare("UPDATE runs SET owner = ?, lease_until = 1").run(holder);
    database.prepare("UPDATE locks SET holder = ?").run(holder);
  });

  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
  expect(inDatabase(project, (database) => database.prepare("SELECT * FROM locks").all())).toEqual(
    [],
  );
});
