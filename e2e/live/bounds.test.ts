import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { preload } from "../support/preload.ts";
import { cli, createProject, doTask, planOf, verify } from "../support/project.ts";

test("500 MB from an agent, half of it one line, leaves the engine under 300 MB", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  preload(project, `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`);
  const half = 250 * 1024 * 1024;
  const script = `yes '${"chatter ".repeat(12)}' | head -c ${half}; head -c ${half} /dev/zero | tr '\\0' x; ${doTask}`;

  const { exitCode, stdout, stderr } = await project.run(script, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(Number(stdout)).toBeGreaterThan(0);
  expect(Number(stdout)).toBeLessThan(300_000);
  const logs = fs.readdirSync(path.join(project.home, "runs"), {
    recursive: true,
    encoding: "utf8",
  });
  const log = logs.find((name) => name.endsWith("agent.log")) ?? "";
  expect(fs.statSync(path.join(project.home, "runs", log)).size).toBeLessThan(11 * 1024 * 1024);
}, 300_000);

test("an agent program that keeps failing at once stops the run", async () => {
  const project = createProject({ "prd.json": planOf(6) });
  const { exitCode, stderr } = await project.run(
    "echo no licence >&2; exit 1",
    ...verify,
    "--keep-going",

    "-n",
    "0",
  );
  expect([exitCode, project.calls().length]).toEqual([4, 4]);
  expect(stderr).toContain("failed at once 4 times in a row");
  expect(await project.status()).toMatchObject({
    reason: "agent-failing",
    message: expect.stringContaining("no licence"),
  });
  expect((await project.run(`[ $PAWL_ATTEMPT = 5 ] || ${doTask}`)).exitCode).toBe(0);
});

test("three tasks in a row that use up their attempts stop the run; a landing ends a streak", async () => {
  const project = createProject({ "prd.json": planOf(8) });
  const script = `${doTask}; [ $PAWL_TASK_ID = T3 ] || touch broken`;
  const { exitCode } = await project.run(script, ...verify, "--keep-going", "--attempts", "1");
  expect([exitCode, project.calls().at(-1)]).toEqual([2, "T6/1"]);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "tasks-failing" });
});

test("a larger allowance reopens a task that had used up its attempts", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const script = `[ $PAWL_ATTEMPT = 1 ] || ${doTask}`;
  expect((await project.run(script, ...verify, "--attempts", "1")).exitCode).toBe(2);
  expect((await project.pawl("run")).exitCode).toBe(2);
  expect((await project.pawl("run", "--attempts", "2")).exitCode).toBe(0);
});

// A small disk of its own takes a mount namespace, which only Linux has.
const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;

test.runIf(canMount).each([
  ["the agent", `${doTask}; [ $PAWL_TASK_ID = T1 ] || fill`, "true"],
  ["a rung", doTask, '[ ! -e T2.txt ] || { . "$SCRATCH/fill"; fill; }'],
])(
  "a disk that fills up under %s stops the run, which resumes once there is room",
  async (_name, script, rung) => {
    const project = createProject({ "prd.json": planOf(2) });
    const disk = path.join(project.scratch, "disk");
    project.write({
      "../fill": `fill() { [ -e "$SCRATCH/filled" ] || { touch "$SCRATCH/filled"; cat /dev/zero > '${disk}/ballast'; }; }\n`,
    });
    const agent = project.agent(`. "$SCRATCH/fill"; ${script}`);
    const session = `
    mkdir '${disk}' && mount -t tmpfs -o size=20m small '${disk}' && export PAWL_HOME='${disk}/home' || exit
    "$@"; echo "first $?"
    rm '${disk}/ballast'
    "$@"; echo "second $?"`;
    const run = [
      process.execPath,
      cli,
      "run",
      "--agent-command",
      agent,
      "--verify",
      rung,
      "--attempts",
      "1",
    ];

    const { stdout, stderr } = await execa("unshare", ["-rm", "sh", "-c", session, "sh", ...run], {
      cwd: project.dir,
      env: project.env,
      extendEnv: false,
    });
    expect(stdout.split("\n"), stderr).toEqual(["first 4", "second 0"]);
    expect(stderr).toContain("The disk is full");
    expect(project.landed()).toEqual(["T1", "T2"]);
  },
);
