import { expect, test } from "vitest";
import { fakeClaude } from "../support/programs.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("1 at the iteration cap, with a warning at the start; 0 once all has landed", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const capped = await project.run(doTask, ...verify, "2");
  expect(capped.exitCode).toBe(1);
  expect(capped.stderr).toMatch(/warning: .*3 open tasks.*-n allows 2[^]*T1 attempt 1/);
  expect(capped.stderr).toMatch(/Next: pawl run -n 2$/);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "max-iterations" });

  // The last task fits the cap exactly.
  expect((await project.pawl("run", "--once")).exitCode).toBe(0);
  expect(await project.status()).toMatchObject({ state: "complete", reason: null, iterations: 3 });
});

test("2 for a blocker, which stops the run and beats the cap", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = `${doTask}; echo "<promise>BLOCKED:No key for the mail service</promise>"`;
  const { exitCode, stderr } = await project.run(agent, ...verify, "--once", "--keep-going");
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/T1 needs a person.*\n +No key for the mail service/);

  expect((await project.pawl("run", "--no-keep-going")).exitCode).toBe(2);
  expect(project.calls()).toEqual(["T1/1"]);
  expect(project.filesOn()).not.toContain("T1.txt");
  expect(await project.status()).toMatchObject({
    state: "blocked",
    tasks: [
      { blocked: { kind: "needs-human", message: "No key for the mail service" } },
      { state: "pending" },
    ],
  });
});

test("2 when the attempts are used up; only the task's dependents wait", async () => {
  const project = createProject({ "prd.json": planOf([{}, { dependsOn: ["T1"] }, {}]) });
  const agent = `${doTask}; if [ $PAWL_TASK_ID = T1 ]; then echo "Out of memory" >&2; exit 7; fi`;
  expect((await project.run(agent, ...verify, "--attempts", "2")).exitCode).toBe(2);
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T3/1"]);
  expect(project.prompt("T1", 2)).toContain("Out of memory");
  expect((await project.status()).tasks).toMatchObject([
    { state: "blocked", attempts: 2, blocked: { kind: "exhausted" } },
    { state: "pending", attempts: 0 },
    { state: "committed" },
  ]);
});

test("3 for a question, and 2 if there is a blocker too", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = `case $PAWL_TASK_ID in
    T1) echo "<promise>DECIDE:Tabs or spaces?</promise>" ;;
    T2) echo "<promise>BLOCKED:No key</promise>" ;;
  esac`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(/T1 needs a decision.*\n +Tabs or spaces\?/);
  expect((await project.pawl("run", "--keep-going")).exitCode).toBe(2);
});

test("5 at a refused key, without waiting for the agent's retries or charging the task", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  fakeClaude(project, "401", { after: "sleep 600" });
  const { exitCode, stderr, durationMs } = await project.pawl("run", ...verify);
  expect(exitCode, stderr).toBe(5);
  expect(durationMs).toBeLessThan(30_000);
  expect(stderr).toContain("cannot sign in");
  expect(project.calls()).toEqual(["T1/1"]);
  expect(await project.status()).toMatchObject({
    state: "stopped",
    reason: "sign-in",
    tasks: [{ state: "pending", attempts: 0 }, { state: "pending" }],
  });
});
