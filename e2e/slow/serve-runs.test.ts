import fs from "node:fs";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { createFolder, doTask, planOf } from "../support/project.ts";
import { addProject, startReceiver, startServer, tasksOf } from "../support/server.ts";

const asks = `if grep -q Postgres "$PAWL_PROMPT_FILE"; then ${doTask}; else echo "<promise>DECIDE:Which database?</promise>"; fi`;

test("a question is announced, and an answer carries the run on to its merge", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", {}, { allowInlineChecks: true }, asks);
  const receiver = await startReceiver();
  const { client, reaches, call } = await startServer(host);
  const odd = "a/b c?";
  const tasks = [{ id: odd, title: "Store it", verify: ["test ! -e broken"] }];
  project.commit({ "a/.keep": "" });
  const { id } = await client.startRun({ project: "a", tasks, callbackUrl: receiver.url });

  await until(() => receiver.taken().length === 1);
  expect(receiver.taken()[0]).toMatchObject({
    type: "run.needs-decision",
    text: expect.stringContaining("Which database?"),
  });
  expect((await client.runs()).runs).toMatchObject([
    { id, project: "a", counts: { blocked: 1 }, blocked: [{ id: odd }] },
  ]);
  await client.answer(id, odd, "Postgres");
  expect(await reaches(id, "complete")).toEqual(await host.status("--run", id));

  expect((await client.task(id, odd)).history).toMatchObject([
    { files: [] },
    { files: [`${odd}.txt`] },
  ]);
  expect(await client.diff(id)).toContain(`+${odd}`);
  expect([await client.diff(id, odd, 1), await client.diff(id, odd, 2)]).toEqual([
    "",
    expect.stringContaining(`+${odd}`),
  ]);
  expect(await client.merge(id)).toMatchObject({ result: "fast-forward", into: "main" });
  expect(project.read(`${odd}.txt`)).toBe(`${odd}\n`);
  expect(await (await call("GET", "/metrics")).text()).toContain('pawl_runs{state="complete"} 1');
  await until(() => receiver.taken().length === 2);
});

test("a run starts from the remote's branch and plan as they are now, and ends in a pull request", async () => {
  const host = createFolder();
  const project = await addProject(host, "a", { "prd.json": planOf([{ title: "Stale" }]) });
  project.git("clone", "-q", "--bare", ".", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  const newer = project.commit({ "prd.json": planOf(2) });
  project.git("push", "-q", "../origin.git", "main");
  project.git("reset", "-q", "--hard", "HEAD^");
  const url = "https://github.example/o/r/pull/7";
  host.write({ "../bin/gh": `#!/bin/sh\n[ "$2" = list ] || echo ${url}\n` });
  fs.chmodSync(`${host.scratch}/bin/gh`, 0o755);
  host.env.PATH = `${host.scratch}/bin:${host.env.PATH}`;
  const receiver = await startReceiver();
  const { client } = await startServer(host);

  const run = await client.startRun({
    project: "a",
    plan: "prd.json",
    options: { pr: true },
    callbackUrl: receiver.url,
  });
  expect(run).toMatchObject({
    base: "origin/main",
    tasks: [{ title: "Write file 1" }, { id: "T2" }],
  });
  await until(() => receiver.taken().length === 1);
  expect(receiver.taken()[0]).toMatchObject({ type: "run.completed", data: { pullRequest: url } });
  expect(project.git("-C", "../origin.git", "rev-parse", "pawl/prd~2")).toBe(newer);
  expect(project.read("prd.json")).toContain("Stale");
});

test("a spec is planned first, by itself or for a run, and its questions can be answered", async () => {
  const host = createFolder();
  const plan = {
    tasks: [
      { id: "A", title: "Write A", acceptanceCriteria: ["It is there"], verify: ["test -e A.txt"] },
    ],
  };
  const planner = `if grep -q Postgres "$PAWL_PROMPT_FILE"; then echo '${JSON.stringify(plan)}'; else echo '{"questions":["Which database?"]}'; fi`;
  const project = await addProject(
    host,
    "a",
    {},
    {},
    `if [ $PAWL_ROLE = plan ]; then ${planner}; else ${doTask}; fi`,
  );
  const { client, reaches } = await startServer(host);
  const planned = async (spec: string) => {
    const { id } = await client.proposePlan({ project: "a", spec });
    await until(async () => (await client.plan(id)).state !== "planning");
    return client.plan(id);
  };

  const vague = await planned("Store it");
  expect(vague).toMatchObject({ state: "questions", questions: ["Which database?"] });
  await expect(client.startRun({ project: "a", planId: vague.id })).rejects.toMatchObject({
    status: 409,
  });
  const ready = await planned("Store it in Postgres");
  expect(ready).toMatchObject({ state: "ready", tasks: plan.tasks });
  await reaches((await client.startRun({ project: "a", planId: ready.id })).id, "complete");

  const { id, tasks, branch } = await client.startRun({ project: "a", spec: "Store it" });
  expect(tasks).toEqual([]);
  expect(await reaches(id, "stopped")).toMatchObject({
    reason: "planning",
    message: expect.stringContaining("Which database?"),
  });
  await client.steer(id, "Postgres");
  await client.resume(id);
  await reaches(id, "complete");
  expect(project.landed(branch)).toEqual(["A"]);
});

test("the CLI hands a run to the server and steers it, and the server steers the CLI's", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const project = await addProject(
    host,
    "a",
    { "prd.json": planOf(12), "mine.json": JSON.stringify({ tasks: tasksOf(2, "M") }) },
    {},
    `${gate.wait}; ${doTask}`,
  );
  expect(await project.pawl("run", "--detach")).toMatchObject({
    exitCode: 4,
    stderr: expect.stringContaining("No server"),
  });
  const { client, reaches } = await startServer(host);

  const { stdout: served } = await project.pawl("run", "prd.json", "--detach", "-p", "2");
  const foreground = project.pawl("run", "mine.json");
  await until(() => host.calls().length === 3);
  const [mine] = (await client.runs({ limit: 1 })).runs;
  await client.pause(mine!.id);
  await project.pawl("pause", "--run", served);
  gate.open();
  expect((await foreground).exitCode).toBe(1);
  await reaches(served, "paused");

  expect((await project.pawl("resume", "--run", served)).stderr).toContain("The server has it now");
  await client.resume(mine!.id, { attempts: 1 });
  await Promise.all([reaches(served, "complete"), reaches(mine!.id, "complete")]);
  const firstPage = await client.runs({ limit: 1 });
  expect(await client.runs({ limit: 1, cursor: firstPage.next! })).toMatchObject({
    runs: [{ id: served }],
    next: null,
  });
});

test("a log can be followed, and read by range", async () => {
  const host = createFolder();
  const gate = createGate(host);
  await addProject(
    host,
    "a",
    {},
    { ladder: [{ name: "test", run: "echo rung" }] },
    `echo first; ${gate.wait}; echo second; ${doTask}`,
  );
  const { client } = await startServer(host);
  const { id } = await client.startRun({ project: "a", tasks: tasksOf(1) });
  await gate.reached();
  const followed = await client.log(id, "T1", 1, { follow: true });
  gate.open();

  expect(await followed.text()).toBe("first\nsecond\nrung\n");
  const middle = await client.log(id, "T1", 1, { range: "bytes=10-14" });
  expect([middle.status, middle.headers.get("content-range"), await middle.text()]).toEqual([
    206,
    "bytes 10-14/18",
    "nd\nru",
  ]);
  expect(await (await client.log(id, "T1", 1, { range: "bytes=-5" })).text()).toBe("rung\n");
  expect(await (await client.log(id, "T1", 1, { part: "002-test" })).text()).toBe("rung\n");
  await expect(client.log(id, "T1", 1, { range: "bytes=18-" })).rejects.toMatchObject({
    status: 416,
  });
});

test("a broken project stops with its reason, and disturbs no other", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const [doomed] = await Promise.all([
    addProject(host, "doomed", {}, {}, `${gate.wait}; ${doTask}`),
    addProject(host, "red", { broken: "" }),
    addProject(host, "sound"),
  ]);
  const { client, reaches } = await startServer(host, "--slots", "1");
  const start = async (project: string) =>
    (await client.startRun({ project, tasks: tasksOf(2) })).id;
  const first = await start("doomed");
  await gate.reached();
  const [red, sound] = [await start("red"), await start("sound")];
  fs.rmSync(doomed.dir, { recursive: true });
  gate.open();

  expect((await reaches(first, "stopped")).reason).toBe("environment");
  expect((await reaches(red, "stopped")).reason).toBe("red-base");
  await reaches(sound, "complete");
  await expect(start("doomed")).rejects.toMatchObject({ status: 422 });
});
