import { expect, test } from "vitest";
import { untilStatus } from "../support/gate.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";
import { addProject, startServer } from "../support/server.ts";
import { withSlowGit } from "../support/slow-git.ts";

/** Asked when a start has chosen its run and branch, and not yet claimed them. */
const whilePreparing = "*GIT_AUTHOR_IDENT*";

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
  const asks = `[ $PAWL_ATTEMPT != 1 ] || echo '<promise>DECIDE:Red or blue?</promise>'`;
  await project.run(`${doTask}; ${asks}`, ...verify);
  const slow = withSlowGit(project, "info?refs/heads/pawl/prd*", "run");
  await slow.gate.reached();

  const sent = project.pawl(...command);
  await untilStatus(project, ({ tasks, asked }) => asked || tasks[0].state !== "blocked");
  slow.gate.open();

  await Promise.all([sent, slow.finished]);
  expect(await project.status()).toMatchObject({ state });
});
