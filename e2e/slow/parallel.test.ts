import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate, until } from "../support/gate.ts";
import { expectGreenHistory } from "../support/green-history.ts";
import { createProject, doTask, planOf, type Project } from "../support/project.ts";
import { ends, standIn } from "../support/stand-in.ts";

const green = "test ! -e broken";
/** Shell text that leaves word in $SCRATCH, and that waits for it. */
const say = (word: string) => `touch "$SCRATCH/${word}"`;
const hear = (word: string) =>
  `while [ -d "$SCRATCH" ] && [ ! -e "$SCRATCH/${word}" ]; do sleep 0.02; done`;
/** A ladder that logs its runs, and first does whatever is given for the attempt. */
const ladder = (check: string, scripts: Record<string, string> = {}) => [
  "--verify",
  `echo "$PAWL_TASK_ID" >> "$SCRATCH/ladders"; ${say("checking-$PAWL_TASK_ID")}; ${byAttempt(scripts, "true")}; ${check}`,
];
const attemptsOf = async (project: Project) =>
  (await project.status()).tasks.map((task: { attempts: number }) => task.attempts);

test("a diamond's sides run together, and its end starts on both", async () => {
  const after = (...dependsOn: string[]) => ({ dependsOn });
  const project = createProject({
    "prd.json": planOf([after(), after("T1"), after("T1"), after("T2", "T3")]),
  });
  const agent = byAttempt({
    "T2/*": `test -e T1.txt && ${say("left")} && ${hear("right")}; ${doTask}`,
    "T3/*": `test -e T1.txt && ${say("right")} && ${hear("left")}; ${doTask}`,
    "T4/*": "cat T2.txt T3.txt > T4.txt",
  });
  const { exitCode, stderr } = await project.run(agent, "-p", "4", ...ladder(green));

  expect(exitCode, stderr).toBe(0);
  expect(stderr).not.toContain("declares no dependencies");
  expect(project.show("T4.txt")).toBe("T2\nT3\n");
  expect(project.lines("ladders").sort()).toEqual(["T1", "T2", "T3", "T4"]);
  expectGreenHistory(project, green);
});

test("two changes that only fail together: the second is made again, and told of the first", async () => {
  const project = createProject({ "prd.json": planOf(4), "old-name": "" });
  const check = 'test ! -e caller || test -e "$(cat caller)"';
  const agent = byAttempt({
    "T1/1": `${hear("checking-T2")}; mv old-name new-name`,
    "T3/1": `${hear("checking-T1")}; ${doTask}`,
    "T4/1": `${hear("checking-T3")}; echo old-name > caller`,
    "T4/2": "ls *-name > caller",
  });
  const { exitCode, stderr } = await project.run(agent, "-p", "4", ...ladder(check));

  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain("declares no dependencies");
  expect(project.landed()).toEqual(["T2", "T1", "T3", "T4"]);
  expect(await attemptsOf(project)).toEqual([1, 1, 1, 2]);
  const prompt = project.prompt("T4", 2);
  expect(prompt).toContain("It passes alone, but not together with T1 (Write file 1; git show ");
  const ref = /Its own diff: git show (\S+)/.exec(prompt)?.[1] ?? "";
  expect(project.git("show", ref)).toContain("+old-name");
  expectGreenHistory(project, check);
});

test("a change that is red by itself is not said to have collided", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = byAttempt({ "T2/1": `${hear("checking-T1")}; touch broken` });
  expect((await project.run(agent, "-p", "2", ...ladder(green))).exitCode).toBe(0);
  expect(project.prompt("T2", 2)).toMatch(/Attempt 1 failed/);
  expect(project.prompt("T2", 2)).not.toContain("passes alone");
});

test("a text conflict costs no attempt, and its note names the other task", async () => {
  const project = createProject({ "prd.json": planOf(2), list: "start\n" });
  const append = 'echo "$PAWL_TASK_ID" >> list';
  const agent = byAttempt({ "T2/1": `${hear("checking-T1")}; ${append}` }, append);
  const run = await project.run(agent, "-p", "2", "--attempts", "1", ...ladder(green));

  expect(run.exitCode, run.stderr).toBe(0);
  expect(project.show("list")).toBe("start\nT1\nT2\n");
  expect(await attemptsOf(project)).toEqual([1, 1]);
  expect(project.prompt("T2", 2)).toMatch(/same lines as T1 \(.*git show refs\/pawl\//);
  expectGreenHistory(project, green);
});

test("tasks that all edit one line still all land", async () => {
  const project = createProject({ "prd.json": planOf(6), list: "" });
  const run = await project.run('echo "$PAWL_TASK_ID" >> list', "-p", "3", ...ladder(green));
  expect(run.exitCode, run.stderr).toBe(0);
  expect(project.show("list")).toBe(`${project.landed().join("\n")}\n`);
  expectGreenHistory(project, green);
});

test("a conflict with a candidate that then fails is no conflict", async () => {
  const project = createProject({ "prd.json": planOf(2), list: "start\n" });
  const append = 'echo "$PAWL_TASK_ID" >> list';
  const agent = byAttempt({
    "T1/1": `${append}; touch broken`,
    "T2/1": `${hear("checking-T1")}; ${append}`,
  });
  const gate = createGate(project);
  const run = project.run(agent, "-p", "2", "--json", ...ladder(green, { "T1/1": gate.wait }));
  let events = "";
  run.stdout.on("data", (chunk) => (events += chunk));
  await until(() => events.includes('"candidate.deferred"'));
  gate.open();

  expect((await run).exitCode).toBe(0);
  expect(project.calls().sort()).toEqual(["T1/1", "T1/2", "T2/1"]);
  expectGreenHistory(project, green);
});

const badAhead = byAttempt({
  "T1/1": "touch broken",
  "T2/1": `${hear("checking-T1")}; ${doTask}`,
  "T3/1": `${hear("checking-T2")}; ${doTask}`,
});
const threeWide = ["-p", "3", "--verify-slots", "3"];

test("good changes behind a bad one are restacked, with no blame and no agent call", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const waits = { "T1/1": hear("checking-T3"), "T2/1": hear("checking-T3") };
  const { exitCode, stderr } = await project.run(badAhead, ...threeWide, ...ladder(green, waits));

  expect(exitCode, stderr).toBe(0);
  expect(project.calls().sort()).toEqual(["T1/1", "T1/2", "T2/1", "T3/1"]);
  const { tasks } = await project.status();
  expect(tasks.map((task: { notes: string[] }) => task.notes.length)).toEqual([1, 0, 0]);
  expect(project.lines("ladders").filter((id) => id === "T3").length).toBeGreaterThan(1);
  expectGreenHistory(project, green);
});

test("a kill with a whole train on the ladder loses no change", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const args = [...threeWide, ...ladder(green, { "T*/1": hear("restarted") })];
  const run = project.run(badAhead, ...args);
  await until(() => project.lines("ladders").includes("T3"));
  run.kill("SIGKILL");
  await run;
  project.write({ "../restarted": "" });

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls().sort()).toEqual(["T1/1", "T1/2", "T2/1", "T3/1"]);
  expectGreenHistory(project, green);
});

test("verifying holds no agent slot, and neither limit is passed", async () => {
  const project = createProject({ "prd.json": planOf(6) });
  const counted = (what: string, script: string) =>
    `echo + >> "$SCRATCH/${what}"; ${script}; echo - >> "$SCRATCH/${what}"`;
  const mostAtOnce = (what: string) => {
    let now = 0;
    return Math.max(...project.lines(what).map((sign) => (now += sign === "+" ? 1 : -1)));
  };
  const meet = `${say("$PAWL_TASK_ID")}; ${hear("T1")}; ${hear("T2")}`;
  const agent = counted("agents", `${meet}; ${doTask}`);
  const rung = counted(
    "rungs",
    `echo $PORT >> "$SCRATCH/ports"; [ $(wc -l < "$SCRATCH/ports") -lt 3 ] || ${say("three")}; ${hear("T6")}; ${hear("three")}`,
  );
  const args = ["-p", "2", "--verify-slots", "3", ...ladder(green, { "T*": rung })];
  expect((await project.run(agent, ...args)).exitCode).toBe(0);

  expect([mostAtOnce("agents"), mostAtOnce("rungs")]).toEqual([2, 3]);
  expect(new Set(project.lines("ports").slice(0, 3)).size).toBe(3);
  expectGreenHistory(project, green);
});

test("-n holds in parallel, and a blocked task holds up no other", async () => {
  const project = createProject({ "prd.json": planOf(5) });
  const agent = byAttempt({ "T1/*": 'echo "<promise>BLOCKED:No key</promise>"' });
  expect((await project.run(agent, "-p", "4", "-n", "3", ...ladder(green))).exitCode).toBe(2);
  expect(project.calls().sort()).toEqual(["T1/1", "T2/1", "T3/1"]);
  expect((await project.pawl("run")).exitCode).toBe(2);
  expect(project.landed().sort()).toEqual(["T2", "T3", "T4", "T5"]);
});

test("skip ends one attempt and leaves the others, and pause sees them through", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const agent = byAttempt({ "T1/1": hear("never") }, `${hear("go")}; ${doTask}`);
  const run = project.run(agent, "-p", "2", ...ladder(green));
  await until(() => project.calls().length === 2);
  await project.pawl("pause");
  await project.pawl("skip", "T1");
  project.write({ "../go": "" });

  expect((await run).exitCode).toBe(1);
  expect([project.landed(), project.calls().length]).toEqual([["T2"], 2]);
});

test("a task that is marked done while its agent works is not tried again", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = byAttempt({ "T1/1": `${hear("go")}; touch broken` });
  const run = project.run(agent, "-p", "2", ...ladder(green));
  let said = "";
  run.stderr.on("data", (chunk) => (said += chunk));
  await until(() => project.calls().length === 2);
  project.write({ "prd.json": planOf([{ passes: true }, {}]) });
  await until(() => said.includes("has changed"));
  project.write({ "../go": "" });

  expect((await run).exitCode).toBe(0);
  expect(project.calls().sort()).toEqual(["T1/1", "T2/1"]);
});

test("when the run has to stop, agents at work are let finish and are not paid again", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = byAttempt({
    "T1/1": `${hear("one")}; ${doTask}`,
    "T2/1": `${hear("two")}; ${doTask}`,
  });
  const run = project.run(agent, "-p", "2", ...ladder(green));
  let said = "";
  run.stderr.on("data", (chunk) => (said += chunk));
  await until(() => project.calls().length === 2);
  project.git("switch", "-q", "pawl/prd");
  project.write({ "../one": "" });
  await until(() => said.includes("once the agents at work have finished"));
  project.write({ "../two": "" });
  expect((await run).exitCode).toBe(4);

  project.git("switch", "-q", "main");
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toHaveLength(2);
});

test("reviews run side by side, and one survives its candidate's restacking", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const approves = ends.finished("<promise>APPROVE</promise>");
  standIn(project, {
    "work:*T2/1": `${hear("checking-T1")}; ${doTask}; ${ends.finished()}`,
    "review:*T1/1": `${hear("reviewing")}; ${ends.finished("<promise>REJECT:No.</promise>")}`,
    "work:*T1/2": `${say("again")}; ${doTask}; ${ends.finished()}`,
    "review:*T2/1": `${say("reviewing")}; ${hear("again")}; ${approves}`,
    "review:*": approves,
  });
  const { exitCode, stderr } = await project.pawl("run", "-p", "2", "--review", ...ladder(green));
  expect(exitCode, stderr).toBe(0);
  expect(project.calls().filter((call) => call.includes("T2"))).toEqual([
    "work::T2/1",
    "review::T2/1",
  ]);
  expectGreenHistory(project, green);
});

test.each([
  ["--parallel", "0"],
  ["--parallel", "-1"],
  ["--parallel", "1.5"],
  ["--parallel", "100000"],
  ["--verify-slots", "0"],
  ["--verify-slots", "many"],
])("%s %s is refused", async (flag, value) => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.run(doTask, flag, value, ...ladder(green));
  expect([exitCode, project.calls()]).toEqual([64, []]);
  expect(stderr).toContain(flag);
  expect(stderr).toContain("whole number");
});

test("a failure that does not come again is not blamed on the task that landed first", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = byAttempt({ "T2/1": `${hear("checking-T1")}; ${doTask}` });
  const redOnce = `test ! -e T2.txt || test -e "$SCRATCH/was-red" || ! ${say("was-red")}`;
  const { exitCode, stderr } = await project.run(agent, "-p", "2", ...ladder(redOnce));

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("T2", 2)).toMatch(/Attempt 1 failed/);
  expect(project.prompt("T2", 2)).not.toContain("passes alone");
  expect(stderr).toContain("no other task is blamed");
});
