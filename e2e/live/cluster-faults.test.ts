import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { createGate, until } from "../support/gate.ts";
import { expectGreenHistory } from "../support/green-history.ts";
import { isRunning } from "../support/processes.ts";
import { doTask } from "../support/project.ts";
import { startServer } from "../support/server.ts";
import { createCluster, ladder, startCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

/** Only for a test that waits for a loss, since a worker that is merely starved is lost too. */
const impatient = ["--worker-timeout", "6s"];

/** Four tasks on two workers, with the first attempt at T2 held at a gate: its agent, or its ladder. */
async function heldAtT2(
  where: "agent" | "ladder" = "agent",
  names = ["ash", "elm"],
  serve = impatient,
) {
  const hold =
    'if [ "$PAWL_TASK_ID" = T2 ] && mkdir "$SCRATCH/held"; then echo "$WORKER" > "$SCRATCH/holder"; . "$SCRATCH/gate.sh"; fi';
  const cluster = await startCluster(
    where === "agent"
      ? { tasks: 4, serve, script: `${doTask}; ${hold}` }
      : { tasks: 4, serve, config: { ladder: [{ name: "test", run: `${hold}; ${ladder}` }] } },
    ...names,
  );
  const gate = createGate(cluster.project);
  cluster.host.write({ "../gate.sh": gate.wait });
  const id = await cluster.submit({ parallel: 2, attempts: 1 });
  const held = async () => ({
    pid: (await gate.reached()) as number,
    holder: cluster.project.lines("holder")[0] ?? "",
  });

  async function expectAllLandedOnce() {
    const run = await cluster.server.reaches(id, "complete");
    expect(cluster.project.landed().sort()).toEqual(["T1", "T2", "T3", "T4"]);
    expect(run.tasks.map((task) => task.attempts)).toEqual([1, 1, 1, 1]);
    expectGreenHistory(cluster.project, ladder);
    return run;
  }
  const callsOfT2 = () => cluster.project.calls().filter((call) => call.startsWith("T2"));
  return { cluster, gate, id, held, expectAllLandedOnce, callsOfT2 };
}

const heldWithNoLoss = (names?: string[]) => heldAtT2("agent", names, []);

test("a killed worker costs no attempt, and its task goes to the other", async () => {
  const { cluster, held, expectAllLandedOnce, callsOfT2 } = await heldAtT2();
  const { pid, holder } = await held();

  cluster.workers[holder].child.kill("SIGKILL");

  const run = await expectAllLandedOnce();
  expect(callsOfT2()).toEqual(["T2/1", "T2/2"]);
  expect(run.tasks[1].worker).toBe(holder === "ash" ? "elm" : "ash");
  expect(isRunning(pid)).toBe(false);
  const { stdout } = await cluster.project.pawl("show", "T2");
  expect(stdout).toContain(`on ${holder}`);
});

test("a ladder that is lost with its worker is climbed again, with no other agent call", async () => {
  const { cluster, held, expectAllLandedOnce, callsOfT2 } = await heldAtT2("ladder");

  cluster.workers[(await held()).holder].child.kill("SIGKILL");

  await expectAllLandedOnce();
  expect(callsOfT2()).toEqual(["T2/1"]);
});

test("a worker that is frozen past its timeout is replaced, and not believed when it wakes", async () => {
  const { cluster, gate, id, held, expectAllLandedOnce, callsOfT2 } = await heldAtT2();
  const frozen = cluster.workers[(await held()).holder];

  frozen.child.kill("SIGSTOP");
  await until(() => callsOfT2().length === 2);
  gate.open();
  frozen.child.kill("SIGCONT");

  await frozen.says("agent: dropped");
  await expectAllLandedOnce();
  const { history } = await cluster.server.client.task(id, "T2");
  expect(history).toMatchObject([
    { ending: { kind: "interrupted" }, ref: null },
    { ending: { kind: "finished" } },
  ]);
});

test("a worker that is told to stop hands in what its agent had done", async () => {
  const { cluster, id, held, expectAllLandedOnce } = await heldWithNoLoss();
  const { child } = cluster.workers[(await held()).holder];

  child.kill("SIGTERM");

  expect((await child).exitCode).toBe(0);
  await expectAllLandedOnce();
  const { history } = await cluster.server.client.task(id, "T2");
  expect(history[0]).toMatchObject({ ending: { kind: "interrupted" }, files: ["T2.txt"] });
});

test.for(["SIGKILL", "SIGTERM"] as const)(
  "after %s the server finds its agents again, and calls none twice",
  async (signal) => {
    const { cluster, gate, id, held, expectAllLandedOnce } = await heldWithNoLoss();
    const { pid } = await held();

    await cluster.server.stop(signal);
    await cluster.serveAgain();
    await cluster.server.reaches(id, "running");
    expect(isRunning(pid)).toBe(true);
    gate.open();

    await expectAllLandedOnce();
    expect(cluster.project.calls().sort()).toEqual(["T1/1", "T2/1", "T3/1", "T4/1"]);
  },
);

test("work that ends while the server is down is delivered when it is back", async () => {
  const { cluster, gate, held, expectAllLandedOnce } = await heldWithNoLoss();
  const { pid, holder } = await held();

  await cluster.server.stop("SIGKILL");
  gate.open();
  await until(() => !isRunning(pid));
  await cluster.workers[holder].says("Waiting for the server");
  await cluster.serveAgain();

  await expectAllLandedOnce();
  expect(cluster.project.calls().sort()).toEqual(["T1/1", "T2/1", "T3/1", "T4/1"]);
});

test("a run that is cancelled while it has no owner ends its agents too", async () => {
  const { cluster, held } = await heldWithNoLoss();
  const { pid } = await held();

  await cluster.server.stop("SIGKILL");
  await cluster.project.pawl("cancel");
  await cluster.serveAgain();

  await until(() => !isRunning(pid));
  expect(cluster.project.landed()).not.toContain("T2");
});

test.for([
  ["its database", "temporal.db"],
  ["an empty database", "empty.db"],
])("every task lands once when Temporal is restarted with %s", async ([, database]) => {
  const { cluster, gate, id, held, expectAllLandedOnce } = await heldAtT2();
  await held();

  await cluster.temporal.kill();
  gate.open();
  const run = await cluster.waitsFor(id, "no-temporal");
  expect(run.waiting?.message).toContain(cluster.temporal.address);
  await cluster.temporal.start({ database });

  await expectAllLandedOnce();
});

test.for(["done", "silent"])(
  "a worker that reaches Temporal but not the server is lost too, with its agent %s",
  async (agent) => {
    const { cluster, gate, held, expectAllLandedOnce, callsOfT2 } = await heldAtT2("agent", []);
    const sockets: Socket[] = [];
    const road = createServer((near) => {
      const far = connect(Number(cluster.server.port), "127.0.0.1");
      sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
      near.pipe(far).pipe(near);
    });
    const cut = () => road.close() && sockets.forEach((socket) => socket.destroy());
    onTestFinished(cut);
    await once(road.listen(0, "127.0.0.1"), "listening");
    cluster.worker("far", ["--server", `http://127.0.0.1:${(road.address() as AddressInfo).port}`]);
    await held();

    cut();
    if (agent === "done") gate.open();
    cluster.worker("near");

    const run = await expectAllLandedOnce();
    expect(callsOfT2()).toEqual(["T2/1", "T2/2"]);
    expect(run.tasks[1].worker).toBe("near");
  },
);

test("an agent works on through a restart of Temporal that is shorter than the timeout", async () => {
  const script = `${doTask}; . "$SCRATCH/gate.sh"`;
  const cluster = await startCluster({ script }, "ash");
  const gate = createGate(cluster.project);
  cluster.host.write({ "../gate.sh": gate.wait });
  const id = await cluster.submit();
  await gate.reached();

  await cluster.temporal.kill();
  await cluster.temporal.start();
  const restartedAt = Date.now();
  const activity = (...args: string[]) =>
    cluster.temporal.cli("activity", ...args, "-o", "json").then(JSON.parse, () => null);
  await until(async () => {
    const work = (await activity("list"))?.find(({ activityType }) => activityType.name === "work");
    const described = work && (await activity("describe", "--activity-id", work.activityId));
    return Date.parse((described?.info ?? described)?.lastHeartbeatTime) > restartedAt;
  });
  gate.open();

  await cluster.server.reaches(id, "complete");
  expect(cluster.project.calls()).toEqual(["T1/1"]);
});

test("a task that brings down one worker after another stops the run", async () => {
  const script = 'echo "$WORKER" >> "$SCRATCH/holders"; sleep 600';
  const cluster = await startCluster({ script, serve: impatient });
  const id = await cluster.submit();

  for (const name of ["a", "b", "c", "d"]) {
    const { child } = cluster.worker(name);
    await until(() => cluster.project.lines("holders").includes(name));
    child.kill("SIGKILL");
  }

  expect(await cluster.server.reaches(id, "stopped")).toMatchObject({
    message: "4 workers in a row were lost while they had T1.",
    tasks: [{ attempts: 0 }],
  });
});

test("a run says so when its jobs go to the worker of another server", async () => {
  const [cluster, other] = [await startCluster({}), await createCluster()];
  other.worker("stray", ["--temporal", cluster.temporal.address]);

  const id = await cluster.submit();

  await until(async () =>
    (await cluster.server.client.run(id)).waiting?.message.includes("its --server may be wrong"),
  );
});

test("a worker keeps its job through a server that was started without --temporal", async () => {
  const { cluster, gate, held, expectAllLandedOnce } = await heldWithNoLoss(["ash"]);
  await held();
  await cluster.server.stop();

  const plain = await startServer(cluster.host, "--port", cluster.server.port);
  await cluster.workers.ash.says("This server feeds no workers");
  await plain.stop();
  await cluster.serveAgain();
  await cluster.project.pawl("resume");
  gate.open();

  await expectAllLandedOnce();
  expect(cluster.project.calls().sort()).toEqual(["T1/1", "T2/1", "T3/1", "T4/1"]);
});
