import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { expectOn, openPage } from "../support/browser.ts";
import { createGate, until } from "../support/gate.ts";
import { expectGreenHistory } from "../support/green-history.ts";
import { isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { createCluster, ladder, startCluster } from "./support/cluster.ts";
import { installSandboxTools } from "./support/sandbox.ts";

beforeAll(installTemporal);

test("`pawl run --remote` lands a plan through two workers, and reads like a local run", async () => {
  const both =
    'touch "$SCRATCH/at-$WORKER"; until [ -e "$SCRATCH/at-ash" ] && [ -e "$SCRATCH/at-elm" ]; do sleep 0.05; done';
  const script = `${both}; echo "said on $WORKER"; ${doTask}; echo mine > prd.json; [ "$PAWL_TASK_ID/$PAWL_ATTEMPT" != T3/1 ] || touch broken`;
  const config = { ladder: [{ name: "test", run: `echo "climbed on $WORKER"; ${ladder}` }] };
  const { project, server, workers } = await startCluster(
    { tasks: 4, script, config },
    "ash",
    "elm",
  );

  const { exitCode, stderr } = await project.pawl("run", "--remote", "-p", "2");

  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/T1 on the worker (ash|elm)/);
  expect(stderr).toMatch(/T1 test: green/);
  expectGreenHistory(project, ladder);
  const run = await project.status();
  expect(new Set(run.tasks.map((task) => task.worker))).toEqual(new Set(["ash", "elm"]));
  expect((await project.pawl("logs", "T1")).stdout).toMatch(
    /said on (ash|elm)[^]*climbed on (ash|elm)/,
  );
  const { history } = await server.client.task(run.id, "T3");
  expect(history).toMatchObject([
    { files: ["T3.txt", "broken"], rungs: [{ passed: false, worker: expect.any(String) }] },
    {
      files: ["T3.txt"],
      logs: expect.arrayContaining([
        expect.objectContaining({ name: "001-agent" }),
        expect.objectContaining({ name: "002-test" }),
      ]),
    },
  ]);
  expect(project.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(project.git("for-each-ref", "refs/pawl")).not.toContain("_bundles");
  for (const { machine } of Object.values(workers)) {
    await until(() => fs.readdirSync(path.join(machine.home, "runs")).length === 0);
    const [pool] = fs.readdirSync(path.join(machine.home, "worktrees"));
    expect(fs.readdirSync(path.join(machine.home, "worktrees", pool))).toEqual(["1"]);
  }
});

test("a run says what it waits for, and goes on when that comes", async () => {
  const cluster = await createCluster();
  const id = await cluster.submit({ queue: "large" });

  await cluster.waitsFor(id, "no-temporal");
  expect((await cluster.project.pawl("status")).stdout).toContain(
    `Waiting for Temporal at ${cluster.temporal.address}`,
  );
  const other = cluster.worker("small");
  await other.says(`Waiting for Temporal at ${cluster.temporal.address}: it does not answer`);
  await cluster.temporal.start();
  await other.says("takes jobs");
  expect((await cluster.waitsFor(id, "no-worker")).waiting?.message).toBe(
    "Waiting for a worker on the queue large.",
  );
  cluster.worker("big", ["--queue", "large"]);

  expect((await cluster.server.reaches(id, "complete")).tasks[0].worker).toBe("big");
});

test("the dashboard does not count the wait for a worker as the agent's time", async () => {
  const { server, submit } = await startCluster({}, "ash");
  const id = await submit();
  await server.reaches(id, "complete");

  const page = await openPage(server.printed.link.replace("#", `runs/${id}#`));

  const spans = page.getByRole("group", { name: "Timeline of attempts" }).locator(".track > *");
  await expectOn(spans.nth(0)).toHaveClass("waiting");
  await expectOn(spans.nth(1)).toHaveClass("agent");
});

test("logs come while the agent works, and a cancel ends it and keeps its change", async () => {
  const cluster = await startCluster({
    script: `${doTask}; echo "key $MY_API_KEY, so far"; . "$SCRATCH/gate.sh"`,
  });
  const gate = createGate(cluster.project);
  cluster.host.write({ "../gate.sh": gate.wait });
  cluster.worker("ash", [], { MY_API_KEY: "a-secret-of-this-worker" });
  const id = await cluster.submit();
  const pid = (await gate.reached()) as number;

  const logs = await until(
    async () => /key .* so far/.exec((await cluster.project.pawl("logs", "T1")).stdout)?.[0],
  );
  expect(logs).not.toContain("a-secret");
  expect((await cluster.project.pawl("status")).stdout).toContain("on ash");
  await cluster.project.pawl("cancel");

  await cluster.server.reaches(id, "cancelled");
  expect(isRunning(pid)).toBe(false);
  expect(await cluster.server.client.task(id, "T1")).toMatchObject({
    attempts: 0,
    history: [{ files: ["T1.txt"] }],
  });
});

test("the time box holds on a worker", async () => {
  const { submit, server } = await startCluster({ script: "sleep 600" }, "ash");

  const id = await submit({ timeBox: "1s", attempts: 1, notes: "engine" });

  await server.reaches(id, "blocked");
  const { history } = await server.client.task(id, "T1");
  expect(history).toMatchObject([{ ending: { kind: "time-box" }, worker: "ash" }]);
});

test("so do the old checks, the judge and the note agent", async () => {
  const script = `case "$PAWL_ROLE/$PAWL_ATTEMPT" in
    note/*) echo "Diagnosed on $WORKER";;
    judge/*) echo "<promise>REJECT:Judged on $WORKER</promise>";;
    work/1) touch broken;;
    work/2) touch broken; echo true > test/a.test.sh;;
    *) ${doTask};;
  esac`;
  const files = { "test/a.test.sh": "test ! -e broken\n" };
  const config = { ladder: [{ name: "test", run: "sh test/a.test.sh" }], judge: true };
  const { submit, server } = await startCluster({ script, files, config }, "ash");

  const id = await submit({ notes: "agent" });

  await server.reaches(id, "complete");
  const { history } = await server.client.task(id, "T1");
  expect(history[0].note).toContain("Diagnosed on ash");
  expect(history[1].diagnostics).toMatch(
    /test\/a\.test\.sh[^]*Judged on ash[^]*old tests and checks fail/,
  );
});

test("a shallow clone, copied files, a long log and a screenshot all travel", async () => {
  const picture =
    'd=$(dirname "$PAWL_CHANGED")/001-test; mkdir -p "$d"; printf "\\211PNG" > "$d/page.png"; ln -s "$HOME/.gitconfig" "$d/link.txt"';
  const config = {
    copy: [".env"],
    ladder: [{ name: "test", run: `${picture}; grep -q DB_PASSWORD .env` }],
  };
  const script = `seq -f %01000g 1 15000; cat .env; ${doTask}`;
  const { project, submit, server, temporal } = await startCluster(
    { script, config, files: { ".gitignore": ".env\n" } },
    "ash",
  );
  const first = project.git("rev-parse", "HEAD");
  project.write({
    ".env": "DB_PASSWORD=only-for-the-checks\n",
    ".git/shallow": `${project.commit({ later: "" })}\n`,
  });
  fs.rmSync(path.join(project.dir, ".git/objects", first.slice(0, 2), first.slice(2)));

  const id = await submit();

  await server.reaches(id, "complete");
  expect(project.filesOn()).not.toContain(".env");
  const [attempt] = (await server.client.task(id, "T1")).history;
  expect(attempt.artifacts).toEqual(["002-test/page.png"]);
  const log = await (await server.call("GET", `/v1/runs/${id}/tasks/T1/attempts/1/log`)).text();
  expect(log.startsWith(`${"1".padStart(1000, "0")}\n`)).toBe(true);
  expect(log.match(/bytes of output were cut here/g)).toHaveLength(1);
  expect(log.slice(-100)).toMatch(/015000\nDB_PASSWORD=/);
  expect(log.includes("only-for-the-checks")).toBe(false);

  // Temporal has been given the jobs' ids, and nothing that is in them.
  await until(async () =>
    JSON.parse(await temporal.cli("activity", "list", "-o", "json"))?.some(
      ({ activityType }) => activityType.name === "work",
    ),
  );
  // While it runs, its journal comes and goes.
  await temporal.kill();
  const scratch = project.scratch;
  const stored = fs.readdirSync(scratch).filter((name) => name.startsWith("temporal.db"));
  const bytes = Buffer.concat(stored.map((name) => fs.readFileSync(path.join(scratch, name))));
  expect(bytes.includes(id)).toBe(true);
  for (const text of ["only-for-the-checks", "Write file 1", "DB_PASSWORD", "seq -f", "pawl_"])
    expect(bytes.includes(text), text).toBe(false);
});

test.for([
  ["the run", { sandbox: true }, []],
  ["the worker", {}, ["--sandbox"]],
] as const)("the sandbox holds on a worker when %s asks for it", async ([, options, flags]) => {
  const tools = await installSandboxTools();
  const script = `touch "$HOME/outside"; git log -1 --format=%s > seen.txt; ls "$HOME/../pawl-home" >> seen.txt; npm config get registry > registry`;
  const { project, server, submit, worker } = await startCluster({
    files: { ".npmrc": "registry=https://packages.example.invalid/npm/\n" },
    config: { agentCommand: script },
  });
  const { machine } = worker("ash", [...flags], {
    PATH: [...tools, project.env.PATH].join(path.delimiter),
  });

  await server.reaches(await submit(options), "complete");

  expect(project.show("seen.txt")).toMatch(/^Start\n/);
  expect(project.show("seen.txt")).not.toContain("pawl.db");
  expect(project.show("registry")).toBe("https://packages.example.invalid/npm/\n");
  expect(fs.existsSync(path.join(machine.scratch, "user/outside"))).toBe(false);
});

test("an agent that a worker lacks stops the run, and the worker is named", async () => {
  const { project } = await startCluster({}, "ash");

  const { exitCode, stderr } = await project.pawl(
    "run",
    "--remote",
    "--agent-command",
    "no-such-agent",
  );

  expect(exitCode).toBe(4);
  expect(stderr).toContain("on the worker ash");
  expect((await project.status()).tasks[0].attempts).toBe(0);
});

test("a setup that fails on a worker names it", async () => {
  const { server, submit } = await startCluster({ config: { setup: "echo nope; exit 3" } }, "ash");

  const run = await server.reaches(await submit(), "stopped");

  expect(run.message).toContain("nope\n(on the worker ash)");
});

test("a task that has no worker yet says so", async () => {
  const { project } = await startCluster({});
  let said = "";

  project.pawl("run", "--remote").stderr.on("data", (text) => (said += text));

  await until(() => said.includes("base waits its turn for a worker"));
});

test("a remote run with no server is refused before anything is made", async () => {
  const project = createProject({ "prd.json": planOf(1) });

  const { exitCode, stderr } = await project.run(doTask, "--remote", ...verify);

  expect(exitCode).toBe(4);
  expect(stderr).toContain("pawl serve --temporal HOST:PORT");
  expect(project.git("branch", "--list", "pawl/*")).toBe("");
  project.write({ "pawl.config.json": '{ "remote": true }' });
  const { findings } = JSON.parse((await project.pawl("doctor", "--json")).stdout);
  expect(findings.filter(({ level }) => level === "problem")).toMatchObject([
    { subject: "workers" },
  ]);
});
