import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { inDatabase } from "../support/database.ts";
import { createGate, until, untilStatus } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { doTask } from "../support/project.ts";
import { startCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

/** One worker, whose first agent says nothing and waits at a gate. */
async function withHeldAgent(tasks = 1) {
  const script = `${doTask}; if mkdir "$SCRATCH/held" 2>/dev/null; then . "$SCRATCH/gate.sh"; fi`;
  const cluster = await startCluster({ tasks, script }, "ash");
  const gate = createGate(cluster.project);
  cluster.host.write({ "../gate.sh": gate.wait });
  return { cluster, gate, project: cluster.project, held: () => gate.reached() as Promise<number> };
}

test("a pause lets the agent at work finish, and takes back the attempts that wait for a worker", async () => {
  const { cluster, gate, project, held } = await withHeldAgent(3);
  const id = await cluster.submit({ parallel: 3 });
  await held();

  await project.pawl("pause");
  await until(async () => {
    const { tasks } = await cluster.server.client.run(id);
    return tasks.filter(({ state }) => state === "pending").length === 2;
  });
  gate.open();

  await cluster.server.reaches(id, "paused");
  expect(project.calls()).toHaveLength(1);
  expect(project.landed()).toHaveLength(1);
  await project.pawl("resume");
  const run = await cluster.server.reaches(id, "complete");
  expect(run.tasks.map((task) => task.attempts)).toEqual([1, 1, 1]);
});

test("a run with no worker ends at its --max-duration", async () => {
  const { project } = await startCluster({ config: { ladder: [] } });

  const { stderr } = await project.pawl("run", "--remote", "--no-verify", "--max-duration", "3s");

  expect(await project.status(), stderr).toMatchObject({ state: "stopped", reason: "budget" });
});

test("a cancel reaches a silent agent while Temporal is away", async () => {
  const { cluster, project, held } = await withHeldAgent();
  await cluster.submit();
  const pid = await held();

  await cluster.temporal.kill();
  await project.pawl("cancel");

  await until(() => !isRunning(pid));
  await cluster.workers.ash.says("Its change is kept here: refs/pawl/job-");
});

test("a cancelled ladder leaves nothing on its worker", async () => {
  const config = { ladder: [{ name: "test", run: 'echo climbing; . "$SCRATCH/gate.sh"' }] };
  const cluster = await startCluster({ config });
  const gate = createGate(cluster.project);
  cluster.host.write({ "../gate.sh": gate.wait });
  const { machine, says } = cluster.worker("ash");
  await cluster.submit();
  await gate.reached();

  await cluster.project.pawl("cancel");

  await says("ladder: dropped");
  expect(fs.readdirSync(path.join(machine.home, "runs"))).toEqual([]);
});

test("a foreground run that is killed finds its agent again", async () => {
  const { gate, project, held } = await withHeldAgent(2);
  const first = project.pawl("run", "--remote");
  await held();

  first.kill("SIGKILL");
  await first;
  const second = project.pawl("run");
  gate.open();

  expect((await second).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

test("a run that goes on with --no-remote ends the workers' agents, and reuses none of their ids", async () => {
  const { project, held } = await withHeldAgent();
  const first = project.pawl("run", "--remote");
  const pid = await held();
  first.kill("SIGKILL");
  await first;

  const { exitCode, stderr } = await project.pawl("run", "--no-remote");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  await until(() => !isRunning(pid));
});

test("a run that goes on with --no-remote does not pay again for what a worker has delivered", async () => {
  const { cluster, gate, project, held } = await withHeldAgent();
  const first = project.pawl("run", "--remote");
  await held();
  first.kill("SIGKILL");
  await first;
  gate.open();
  await cluster.workers.ash.says("agent: delivered");

  const { exitCode, stderr } = await project.pawl("run", "--no-remote");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
  expect(project.landed()).toEqual(["T1"]);
});

test("a local run that was killed and goes on with --remote keeps what its agent had done", async () => {
  const { cluster, project, held } = await withHeldAgent();
  const first = project.pawl("run");
  await held();
  first.kill("SIGKILL");
  await first;

  const { exitCode, stderr } = await project.pawl("run", "--remote");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  const { history } = await cluster.server.client.task((await project.status()).id, "T1");
  expect(history).toMatchObject([{ files: ["T1.txt"], worker: null }, { worker: "ash" }]);
});

test("a task that is skipped while its run has no owner loses its agent, and keeps the change", async () => {
  const { cluster, project, held } = await withHeldAgent(2);
  const first = project.pawl("run", "--remote");
  const pid = await held();
  first.kill("SIGKILL");
  await first;

  expect((await project.pawl("skip", "T1")).exitCode).toBe(0);

  await until(() => !isRunning(pid));
  await cluster.workers.ash.says("agent: delivered");
  const { history } = await cluster.server.client.task((await project.status()).id, "T1");
  expect(history).toMatchObject([{ files: ["T1.txt"] }]);
});

test("so does the last task, skipped while the server is down", async () => {
  const { cluster, project, held } = await withHeldAgent();
  const id = await cluster.submit();
  const pid = await held();
  await cluster.server.stop();
  await project.pawl("skip", "T1");
  const leftOver = path.join(project.home, "in-transit/half-sent");
  cluster.host.write({ [leftOver]: "" });

  await cluster.serveAgain();

  await until(() => !isRunning(pid));
  await cluster.workers.ash.says("agent: delivered");
  const { history } = await cluster.server.client.task(id, "T1");
  expect(history).toMatchObject([{ files: ["T1.txt"] }]);
  expect(fs.existsSync(leftOver)).toBe(false);
});

test("an owner that wakes without its lease leaves the agent to the next owner", async () => {
  const { gate, project, held } = await withHeldAgent();
  const frozen = project.pawl("run", "--remote");
  await held();
  // Then it has nothing more to store, which would have told it sooner.
  await untilStatus(project, ({ tasks }) => tasks[0].worker === "ash");
  inDatabase(project, (database) => {
    // With the lock held, so that it is not frozen in the middle of a write.
    database.exec("BEGIN IMMEDIATE");
    frozen.kill("SIGSTOP");
    database.exec("UPDATE runs SET lease_until = 0; COMMIT");
  });
  const next = project.pawl("run");
  await until(() =>
    inDatabase(project, (database) =>
      database.prepare("SELECT 1 FROM runs WHERE lease_until > 0").get(),
    ),
  );

  frozen.kill("SIGCONT");
  expect((await frozen).exitCode).toBe(4);
  gate.open();

  expect((await next).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
});
