import fs from "node:fs";
import { expect, test } from "vitest";
import { createGate, untilStatus } from "../support/gate.ts";
import {
  createFolder,
  createProject,
  doTask,
  planOf,
  Project,
  verify,
} from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";
import { withSlowGit } from "../support/slow-git.ts";

/** Asked when a start has chosen its run and branch, and not yet claimed them. */
const whilePreparing = "*GIT_AUTHOR_IDENT*";
const asks = `[ $PAWL_ATTEMPT != 1 ] || echo '<promise>DECIDE:Red or blue?</promise>'`;

test.for(["a new run", "a run whose base has moved"])(
  "a stalled start of %s leaves alone what lands meanwhile",
  async (kind) => {
    const project = createProject({ "prd.json": planOf(2) });
    if (kind !== "a new run") {
      await project.pawl("run", "--agent-command", "touch broken", ...verify, "--once");
      project.commit({ "later.txt": "" });
    }
    const run = ["run", "--agent-command", project.agent(doTask), ...verify];
    const slow = withSlowGit(project, whilePreparing, ...run);
    await slow.gate.reached();
    expect((await project.pawl(...run)).exitCode).toBe(0);
    const tip = project.git("rev-parse", "pawl/prd");

    slow.gate.open();

    const { exitCode, stderr } = await slow.finished;
    expect(exitCode, stderr).toBe(0);
    expect(project.calls()).toHaveLength(2);
    expect(project.git("branch", "--list", "pawl/*", "--format=%(objectname)")).toBe(tip);
  },
);

test("so does one that stalls on its way to the server", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", { "prd.json": planOf(2) });
  const server = await startServer(host);
  const slow = withSlowGit(project, whilePreparing, "run", "--detach");
  await slow.gate.reached();
  expect((await project.pawl("run")).exitCode).toBe(0);
  const { id } = await project.status();

  slow.gate.open();

  expect((await slow.finished).exitCode).toBe(0);
  expect((await server.client.runs()).runs).toMatchObject([{ id }]);
  await server.reaches(id, "complete");
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

test.for([
  [["answer", "T1", "Red"], "complete"],
  [["skip", "T1"], "complete"],
  [["cancel"], "cancelled"],
] as const)("%j counts although the run was about to end as blocked", async ([command, state]) => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(`${doTask}; ${asks}`, ...verify);
  const slow = withSlowGit(project, "info?refs/heads/pawl/prd*", "run");
  await slow.gate.reached();

  const sent = project.pawl(...command);
  await untilStatus(project, ({ tasks, asked }) => asked || tasks[0].state !== "blocked");
  slow.gate.open();

  await Promise.all([sent, slow.finished]);
  expect(await project.status()).toMatchObject({ state });
});

test("a commit that a person makes while the run starts stays on the branch", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("switch", "-qc", "feat");
  const run = ["run", "--branch", "feat", "--agent-command", doTask, ...verify];
  const slow = withSlowGit(project, whilePreparing, ...run);
  await slow.gate.reached();
  const mine = project.commit({ "mine.txt": "" });

  slow.gate.open();

  expect(await slow.finished).toMatchObject({
    exitCode: 4,
    stderr: expect.stringContaining("feat was moved while the run was starting"),
  });
  expect((await project.pawl(...run)).exitCode).toBe(0);
  expect([project.git("rev-parse", "feat~"), project.landed("feat")]).toEqual([mine, ["T1"]]);
});

test("runs of one plan on branches of their own do not get in each other's way", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const on = (branch: string) => ["run", "--branch", branch, "--agent-command", doTask, ...verify];
  const slow = withSlowGit(project, whilePreparing, ...on("mine"));
  await slow.gate.reached();
  await project.pawl(...on("theirs"));

  slow.gate.open();

  expect((await slow.finished).exitCode).toBe(0);
  expect(slow.timesHeld()).toBe(1);
});

test("a command that an ending run does not answer in time still takes effect", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const slow = withSlowGit(project, "*commit-tree*", "run", "--agent-command", asks, ...verify);
  await slow.gate.reached();
  expect((await project.pawl("cancel")).stderr).toContain("The command is stored");

  slow.gate.open();

  expect(await slow.finished).toMatchObject({
    exitCode: 3,
    stderr: expect.stringMatching(/Cancelled/),
  });
  expect(await project.status()).toMatchObject({ state: "cancelled" });
});

test.for([
  ["pause", "paused"],
  ["cancel", "cancelled"],
])("a %s outlasts a crash of the server and a later command", async ([command, state]) => {
  const host = createFolder();
  const gate = createGate(host);
  // It takes its time over a cancel.
  const project = await addProject(host, "a", {}, {}, `trap '' TERM; ${gate.wait}`);
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(1) });
  await gate.reached();
  await server.call("POST", `/v1/runs/${id}/${command}`);
  await server.stop("SIGKILL");

  await project.pawl("steer", "Use tabs");

  expect(await project.status()).toMatchObject({ state });
});

test("gc spares a run that was reopened after it had been judged finished", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  const slow = withSlowGit(project, "*for-each-ref*refs/pawl/*", "gc");
  await slow.gate.reached();
  project.write({ "prd.json": planOf(2) });
  await project.run("touch broken", "--attempts", "1");

  slow.gate.open();

  expect((await slow.finished).exitCode).toBe(0);
  expect((await project.pawl("diff", "T2")).stdout).toContain("broken");
});

test("two collections at once both succeed", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  const slow = withSlowGit(project, "*update-ref*", "gc");
  await slow.gate.reached();
  expect((await project.pawl("gc")).exitCode).toBe(0);

  slow.gate.open();

  expect((await slow.finished).exitCode).toBe(0);
});

test("work that was found on the remote outlasts a kill before the branch is cut", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  const clone = new Project(project.scratch, "clone");
  clone.git("clone", "-q", project.dir, ".");
  const run = ["run", "--agent-command", doTask, ...verify];
  const slow = withSlowGit(clone, "*hash-object*", ...run);
  await slow.gate.reached();
  slow.finished.kill("SIGKILL");
  slow.gate.open();
  await slow.finished;

  expect((await clone.pawl(...run)).exitCode).toBe(0);

  expect(clone.landed()).toEqual(["T1", "T2"]);
});

test("a `git switch` that is half done is not taken for an edit of the plan", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const run = project.run(`${gate.wait}; ${doTask}`, ...verify);
  await gate.reached();
  // As old as that of a long checkout, which the run does not wait for.
  project.write({ ".git/index.lock": "", "prd.json": planOf([{}, { id: "X9" }]) });
  fs.utimesSync(`${project.dir}/.git/index.lock`, 0, 0);

  gate.open();

  const { exitCode, stderr } = await run;
  expect([exitCode, project.landed()]).toEqual([0, ["T1", "T2"]]);
  expect(stderr.match(/do not count while \S+index\.lock is there/g)).toHaveLength(1);
});
