import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

/** A live run whose first agent has done its work and waits. */
async function liveRun(tasks: number | object[], after = "", ...args: string[]) {
  const project = createProject({ "prd.json": planOf(tasks) });
  const gate = createGate(project);
  const run = project.run(`${doTask}; ${gate.wait}; ${after}`, ...verify, ...args);
  return { project, gate, run, agent: await gate.reached() };
}

async function send(project: Project, ...args: string[]) {
  const { exitCode, stderr } = await project.pawl(...args);
  expect(exitCode, stderr).toBe(0);
  return stderr;
}

const asks = `[ $PAWL_TASK_ID/$PAWL_ATTEMPT != T1/1 ] || echo '<promise>DECIDE:Red or blue?</promise>'`;

test("pause lets the attempt in flight land, and resume carries the run on", async () => {
  const { project, gate, run } = await liveRun(3);
  expect(await send(project, "pause")).toContain("pauses after the attempt in flight");
  gate.open();
  const { exitCode, stderr } = await run;
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/Pausing[^]*T1 landed[^]*Paused\.[^]*Next: pawl resume$/);
  expect(await project.status()).toMatchObject({ state: "paused" });
  expect(project.calls()).toEqual(["T1/1"]);

  expect((await project.pawl("resume", "-n", "1")).exitCode).toBe(1);
  expect(project.landed()).toEqual(["T1", "T2"]);
  expect(await send(project, "resume")).toMatch(/Next: pawl merge$/);
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});

test("resume calls off a pause that is still to come", async () => {
  const { project, gate, run } = await liveRun(2);
  await send(project, "pause");
  expect(JSON.parse((await project.pawl("resume", "--json")).stdout).state).toBe("running");
  gate.open();
  expect((await run).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
});

test("cancel ends the agent, charges no attempt and keeps the partial work", async () => {
  const { project, gate, run, agent } = await liveRun(1);
  expect(await send(project, "cancel")).toMatch(/is cancelled[^]*Next: pawl resume$/);
  expect(isRunning(agent)).toBe(false);
  expect((await run).exitCode).toBe(1);
  expect(await project.status()).toMatchObject({
    state: "cancelled",
    tasks: [{ state: "pending", attempts: 0 }],
  });
  expect((await project.pawl("diff", "T1")).stdout).toContain("+T1");

  gate.open();
  await send(project, "resume");
  expect(await project.status()).toMatchObject({ state: "complete", tasks: [{ attempts: 1 }] });
});

test("a change that was on the ladder at a cancel is not paid for twice", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const run = project.run(doTask, "--verify", `[ -e T1.txt ] || exit 0; ${gate.wait}`);
  const rung = await gate.reached();
  await send(project, "cancel");
  expect((await run).exitCode).toBe(1);
  expect(isRunning(rung)).toBe(false);
  expect(project.landed()).toEqual([]);

  gate.open();
  await send(project, "resume");
  expect([project.landed(), project.calls()]).toEqual([["T1"], ["T1/1"]]);
});

test("a run whose process was killed can be paused, cancelled and resumed", async () => {
  const { project, gate, run } = await liveRun(1);
  run.kill("SIGKILL");
  await run;
  expect(await send(project, "pause")).toContain("is paused");
  expect(await send(project, "cancel")).toContain("is cancelled");
  expect(await project.status()).toMatchObject({
    state: "cancelled",
    tasks: [{ state: "pending", attempts: 0 }],
  });
  gate.open();
  await send(project, "resume");
  expect(project.landed()).toEqual(["T1"]);
});

test("steer reaches every later prompt as text, live or not", async () => {
  const { project, gate, run } = await liveRun(3, "", "-n", "2");
  await send(project, "steer", "Use", "$(touch x) `tabs`\u001B[2J");
  gate.open();
  const { stderr } = await run;
  expect(stderr).toContain("Use $(touch x) `tabs`");
  expect(stderr).not.toContain("\u001B");
  await send(project, "steer", "--", "--quiet is gone");
  await send(project, "resume");

  expect(project.prompt("T1")).not.toContain("`tabs`");
  expect(project.prompt("T2")).toContain("Use $(touch x) `tabs`");
  expect(project.prompt("T3")).toMatch(/`tabs`[^]*--quiet is gone/);
});

test("answer unblocks a decision, and only that task is told", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(`${doTask}; ${asks}`, ...verify);
  expect(exitCode).toBe(3);
  expect(stderr).toContain('Next: pawl answer T1 "…"');

  expect(await send(project, "answer", "T1", "Deep", "purple")).toMatch(/Next: pawl resume$/);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "steered" });
  await send(project, "resume");
  expect(project.prompt("T1", 2)).toMatch(/Red or blue\?[^]*Deep purple/);
  expect(project.prompt("T2")).not.toContain("Deep purple");
});

test("a live run takes up a task that is answered or retried", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const gate = createGate(project);
  const agent = `${doTask}; ${asks}; case $PAWL_TASK_ID/$PAWL_ATTEMPT in T2/1) touch broken;; T3/1) ${gate.wait};; esac`;
  const run = project.run(agent, ...verify, "--keep-going", "--attempts", "1");
  await gate.reached();
  await send(project, "answer", "T1", "Blue");
  await send(project, "retry", "T2");
  gate.open();
  expect((await run).exitCode).toBe(0);
  expect(project.landed()).toEqual(["T3", "T1", "T2"]);
});

test("retry gives a fresh allowance of attempts, with the hint", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const agent = `${doTask}; [ $PAWL_ATTEMPT = 4 ] || touch broken`;
  const { exitCode, stderr } = await project.run(agent, ...verify, "--attempts", "2");
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(
    /Next: pawl retry T1\n.*pawl open T1.*pawl done T1\n.*pawl skip T1\n.*pawl show T1$/,
  );

  await send(project, "retry", "T1", "Leave", "nothing", "broken");
  await send(project, "resume");
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T1/3", "T1/4"]);
  expect(project.prompt("T1", 4)).toContain("Leave nothing broken");
});

test("skip frees the tasks that wait, and retry brings the task back", async () => {
  const project = createProject({ "prd.json": planOf([{}, { dependsOn: ["T1"] }]) });
  await project.run(`${doTask}; ${asks}`, ...verify);
  await send(project, "skip", "T1");
  await send(project, "resume");
  expect(project.landed()).toEqual(["T2"]);
  expect(JSON.parse(project.show("prd.json")).tasks[0].passes).toBe(false);

  await send(project, "retry", "T1");
  await send(project, "resume");
  expect(project.landed()).toEqual(["T2", "T1"]);
});

test("with the last open task skipped, the run completes with no agent", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  expect(await send(project, "skip", "T2")).toMatch(/Next: pawl resume$/);
  expect(await send(project, "resume")).toContain("Complete.");
  expect(project.calls()).toEqual(["T1/1"]);
});

test("skipping the running task ends its agent, and the run goes on", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  project.env.API_KEY = "zq8Hk2Lm9XvB4nR7tYw3Ps6D";
  const leak = "echo $API_KEY > key.txt";
  const run = project.run(
    `${doTask}; [ $PAWL_TASK_ID = T2 ] || { ${leak}; ${gate.wait}; }`,
    ...verify,
  );
  const agent = await gate.reached();
  await send(project, "skip", "T1");
  const { exitCode, stderr } = await run;
  expect(exitCode).toBe(0);
  expect(stderr).toContain("T1 is skipped");
  expect(isRunning(agent)).toBe(false);
  expect(project.landed()).toEqual(["T2"]);
  expect(project.filesOn()).not.toContain("T1.txt");
  const { stdout: shown } = await project.pawl("show", "T1");
  expect(shown).toContain("+T1");
  expect(shown).not.toContain(project.env.API_KEY);
});

test("a command that makes no sense is refused, live or not, and changes nothing", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const gate = createGate(project);
  const run = project.run(`${doTask}; [ $PAWL_TASK_ID = T1 ] || { ${gate.wait}; }`, ...verify);
  const refuse = async (...commands: string[][]) => {
    const { tasks } = await project.status();
    for (const args of commands) {
      expect((await project.pawl(...args)).exitCode, args.join(" ")).toBe(64);
    }
    expect((await project.status()).tasks).toEqual(tasks);
  };
  await gate.reached();
  await refuse(["skip", "T1"], ["answer", "T3", "Yes"], ["retry", "T9"], ["steer", " "]);
  gate.open();
  expect((await run).exitCode).toBe(0);
  await refuse(["retry", "T1"], ["pause"], ["cancel"], ["show", "T9"]);
});

test("show has every attempt, with its note, rungs and diff", async () => {
  const project = createProject({ "prd.json": planOf([{ acceptanceCriteria: ["It exists"] }]) });
  const agent = `${doTask}; [ $PAWL_ATTEMPT = 2 ] || echo oops > broken; echo "Try $PAWL_ATTEMPT."`;
  await project.run(agent, ...verify);

  const { stdout } = await project.pawl("show", "T1");
  expect(stdout).toMatch(
    /committed[^]*It exists[^]*Attempt 1[^]*✗ test[^]*exit status 1[^]*\+oops[^]*Attempt 2[^]*✓ test[^]*\+T1/,
  );
  expect(JSON.parse((await project.pawl("show", "T1", "--json")).stdout).history).toMatchObject([
    {
      summary: "Try 1.",
      rungs: [{ name: "test", passed: false }],
      note: expect.stringContaining("Attempt 1 failed"),
      diff: { files: ["T1.txt", "broken"], patch: expect.stringContaining("+oops") },
    },
    { summary: "Try 2.", rungs: [{ passed: true }], note: null, diff: { files: ["T1.txt"] } },
  ]);
});
