import { expect, test } from "vitest";
import { fakeClaude } from "../support/programs.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("agents and rungs get the user's environment and Pawl's variables", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.env.MINE = "mine";
  const shared = "$MINE $PAWL_RUN_ID $PAWL_TASK_ID $PAWL_ATTEMPT ${PORT:+port}";
  await project.run(
    `${doTask}; echo ${shared} $PAWL_ROLE > "$SCRATCH/agent"`,
    "--verify",
    `echo ${shared} $PAWL_BASE $(cat "$PAWL_CHANGED") >> "$SCRATCH/rung"`,
  );
  const { id, tasks } = await project.status();
  const base = project.git("rev-parse", "main");
  const expected = `mine ${id} T1 1 port`;
  expect(project.lines("agent")).toEqual([`${expected} work`]);
  expect(project.lines("rung")).toEqual([
    `mine ${id} 0 port ${base}`,
    `${expected} ${base} T1.txt agent-progress.txt prd.json`,
    `mine ${id} 0 port ${tasks[0].commit}`,
  ]);
});

test("Claude Code is the default, and its activity, tokens and cost are shown", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  fakeClaude(project, "ok", { before: doTask });
  const args = [...verify, "--model", "small", "--", "--max-turns", "7"];
  const { exitCode, stderr } = await project.pawl("run", ...args);

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("T1")).toContain("Write file 1");
  expect(project.lines("claude-arguments").join(" ")).toMatch(/--model[ =]small.*--max-turns 7/);
  expect(stderr).toMatch(/T1 (Bash|Write|Edit) /);
  expect(stderr).toMatch(/\$\d/);
  const { usage } = await project.status();
  expect(usage.outputTokens).toBeGreaterThan(0);
  expect(usage.costUsd).toBeGreaterThan(0);
});
