import { expect, test } from "vitest";
import { createGate, until, untilStatus } from "../support/gate.ts";
import { preload } from "../support/preload.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";
import { standIn } from "../support/stand-in.ts";

const userConfig = (config: object) => ({
  "../user/.config/pawl/config.json": JSON.stringify(config),
});

test("a CLI run waits for the server's slot, and gets it ahead of a project with many runs", async () => {
  const host = createFolder();
  const gate = createGate(host);
  await addProject(host, "big", {}, {}, `${gate.wait}; ${doTask}`);
  const small = await addProject(host, "small", { "prd.json": planOf(1) });
  const { client } = await startServer(host, "--slots", "1");
  for (const prefix of ["A", "B", "C"])
    await client.startRun({ project: "big", tasks: tasksOf(20, prefix), options: { parallel: 8 } });
  await gate.reached();

  const run = small.pawl("run");
  await until(
    async () => (await client.runs()).runs.filter(({ reason }) => reason === "slots").length === 3,
  );
  expect(await small.status()).toMatchObject({
    state: "waiting",
    reason: "slots",
    tasks: [{ state: "pending" }],
  });
  expect(host.calls()).toHaveLength(1);
  gate.open();
  expect((await run).exitCode).toBe(0);
  // The big project was in line first, and has one more turn.
  expect(host.calls().indexOf("T1/1")).toBeLessThanOrEqual(2);
});

test("ladders take turns across the host, and a dead process gives its slot up", async () => {
  const host = createFolder();
  host.write(userConfig({ host: { verifySlots: 1 } }));
  const gate = createGate(host);
  const files = { "prd.json": planOf(1) };
  const first = await addProject(host, "first", files, {
    ladder: [{ name: "test", run: gate.wait }],
  });
  const second = await addProject(host, "second", files);
  const holder = first.pawl("run");
  await gate.reached();

  const waiter = second.pawl("run");
  let said = "";
  waiter.stderr.on("data", (chunk) => (said += chunk));
  await until(() => said.includes("one of the host's verify slots"));
  holder.kill("SIGKILL");
  expect((await waiter).exitCode).toBe(0);
});

test("the daily cap makes runs wait for the next day", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  standIn(project);
  project.write(userConfig({ host: { dailyCost: 2 } }));
  // From the last noon on, so that no day ends during the test.
  const sinceNoon = (Date.now() - 43_200_000) % 86_400_000;
  preload(project, `const { now } = Date; Date.now = () => now() - ${sinceNoon};`);
  const run = project.pawl("run", ...verify);
  await untilStatus(project, ({ reason }) => reason === "daily-cap");
  expect((await project.status()).waiting.until).toMatch(/T00:00:00/);
  await project.pawl("pause");
  expect([(await run).exitCode, project.landed()]).toEqual([1, ["T1", "T2"]]);

  project.write({ "pawl.config.json": '{"host": {"dailyCost": 99}}' });
  expect(await project.pawl("run")).toMatchObject({
    exitCode: 64,
    stderr: expect.stringContaining("one project cannot set it"),
  });
});
