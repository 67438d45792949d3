import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { createGate } from "../support/gate.ts";
import { doTask } from "../support/project.ts";
import { inSession, standIn } from "../support/stand-in.ts";
import { startCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

test("a warm session goes on at the worker that has it, and another worker starts afresh", async () => {
  const ladder = [
    { name: "test", run: '[ "$WORKER/$PAWL_TASK_ID" != ash/T2 ] || . "$SCRATCH/gate.sh"' },
  ];
  const cluster = await startCluster({ tasks: 3, config: { agentCommand: undefined, ladder } });
  const { host, project } = cluster;
  const gate = createGate(host);
  host.write({ "../gate.sh": gate.wait });
  standIn(host, { "*": `${doTask}; ${inSession}` });
  const ash = cluster.worker("ash");

  const run = project.pawl("run", "--remote", "--batch", "9");
  await gate.reached();
  ash.child.kill("SIGINT");
  await ash.child;
  cluster.worker("elm");
  const { exitCode, stderr } = await run;

  expect(exitCode, stderr).toBe(0);
  const sessions = project.lines("sessions").map((line) => line.split(" ")[0]);
  expect(sessions).toEqual(["T1-1", "T1-1", "T3-1"]);
  expect((await project.status()).usage.costUsd).toBe(3);
});
