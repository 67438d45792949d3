import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

// The limits leave a busy machine time for what must be done within them.
test.each([
  ["--time-box", "while :; do echo busy; sleep 0.1; done", "ran out of its time box"],
  ["--idle-timeout", "sleep 600", "silent"],
])("%s ends an attempt, and its change is kept but does not land", async (flag, stall, note) => {
  const project = createProject({ "prd.json": planOf(1) });
  const { exitCode } = await project.run(`${doTask}; ${stall}`, ...verify, flag, "3s", "--once");
  expect(exitCode).toBe(1);
  expect(project.landed()).toEqual([]);
  expect((await project.status()).tasks).toMatchObject([
    { attempts: 1, notes: [expect.stringContaining(note)] },
  ]);
  expect((await project.pawl("diff", "T1")).stdout).toContain("+++ b/T1.txt");
});

test("the time box is the agent's alone, and a rung has its own timeout", async () => {
  const ladder = [
    { name: "slow", run: "test ! -e T1.txt || sleep 3.2" },
    { name: "stuck", run: "test ! -e T1.txt || sleep 600", timeout: "2s" },
  ];
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify({ ladder, timeBox: "3s" }),
  });
  expect((await project.run(doTask, "--once")).stderr).toContain("The stuck rung timed out");
});
