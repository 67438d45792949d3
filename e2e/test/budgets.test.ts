import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { ends, standIn, works } from "../support/stand-in.ts";

test("--max-cost counts failed calls and notes, holds across restarts, and is passed down", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  standIn(project, { "note:*": ends.finished("Hm", 0.5), "*:T1/1": `touch broken; ${works}` });
  const first = await project.pawl("run", "--max-cost", "2.5", ...verify);

  expect(first.exitCode, first.stderr).toBe(1);
  expect(first.stderr).toContain("The run has cost $2.50, and --max-cost is 2.5");
  expect(project.lines("arguments").at(-1)).toMatch(/--max-budget-usd[ =]1(\.0+)?( |$)/);
  expect(await project.status()).toMatchObject({
    reason: "budget",
    usage: {
      inputTokens: 300,
      cachedTokens: 2400,
      outputTokens: 300,
      costUsd: 2.5,
      costEstimated: false,
    },
  });
  expect((await project.pawl("run")).exitCode).toBe(1);
  expect(project.calls()).toHaveLength(3);
  expect((await project.pawl("run", "--max-cost", "9")).exitCode).toBe(0);
});

test("--max-tokens stops new attempts", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  standIn(project);
  expect((await project.pawl("run", "--max-tokens", "1500", ...verify)).exitCode).toBe(1);
  expect(project.landed()).toEqual(["T1", "T2"]);
});

test("a cost that the agent does not give is null, or an estimate if there is a price", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  standIn(project, { "*": `${doTask}; ${ends.finished("Done", null)}` });
  const unpriced = await project.pawl(
    "run",
    "--once",
    "--model",
    "m",
    "--max-cost",
    "9",
    ...verify,
  );
  expect(unpriced.stderr).toContain("--max-cost misses it");
  expect((await project.status()).usage.costUsd).toBeNull();

  const prices = { m: { input: 1000, cached: 100, output: 10_000 } };
  project.write({ "pawl.config.json": JSON.stringify({ prices }) });
  expect((await project.pawl("run")).stderr).toContain("$1.18 (estimate)");
  expect((await project.status()).usage).toMatchObject({ costUsd: 1.18, costEstimated: true });
});

test.each(["--max-cost", "--max-tokens"])(
  "%s is refused if it cannot be measured",
  async (flag) => {
    const project = createProject({ "prd.json": planOf(1) });
    const { exitCode, stderr } = await project.run(doTask, flag, "5", ...verify);
    expect([exitCode, project.calls()]).toEqual([64, []]);
    expect(stderr).toContain(`${flag} cannot be measured`);
  },
);

test("billing variables are named at the start, never shown, and not once they are dropped", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  standIn(project);
  project.env.ANTHROPIC_API_KEY = "dummy-value";
  const { stdout } = await project.pawl("run", "--dry-run", ...verify);
  expect(stdout).toMatch(/billed by +ANTHROPIC_API_KEY\n/);
  expect(stdout).not.toContain("dummy-value");

  project.write({ "pawl.config.json": '{"env": {"drop": ["ANTHROPIC_*"]}}' });
  expect((await project.pawl("run", "--dry-run", ...verify)).stdout).not.toContain("billed by");
});
