import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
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

test("three calls in a row that cannot be counted stop a capped run", async () => {
  const project = createProject({ "prd.json": planOf(5) });
  standIn(project, { "*": `${doTask}; ${ends.finished("Done", null)}` });
  const { exitCode, stderr } = await project.pawl("run", "--max-cost", "9", ...verify);
  expect([exitCode, project.landed()]).toEqual([1, ["T1", "T2", "T3"]]);
  expect(stderr).toContain("the cap cannot be kept");
});

test("a call that a kill cut off counts its tokens, at the rate of the others", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const usage = { input_tokens: 400, output_tokens: 100 };
  const said = JSON.stringify({ type: "assistant", message: { id: "m", content: [], usage } });
  standIn(project, { "*:T2/1": `echo '${said}'; ${createGate(project).wait}` });
  const run = project.pawl("run", ...verify);
  await until(() => hasUsage(project.home));
  run.kill("SIGKILL");
  await run;

  expect((await project.pawl("run")).exitCode).toBe(0);
  expect((await project.status()).usage).toMatchObject({ costUsd: 2.5, costEstimated: true });
});

function hasUsage(home: string) {
  const logs = path.join(home, "runs");
  const files = fs.existsSync(logs)
    ? fs.readdirSync(logs, { recursive: true, encoding: "utf8" })
    : [];
  return files.some(
    (file) => /T2.*work-usage/i.test(file) && fs.statSync(path.join(logs, file)).size > 0,
  );
}
