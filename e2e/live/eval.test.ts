import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { expectUsable, openPage } from "../support/browser.ts";
import { createGate } from "../support/gate.ts";
import { createFolder, doTask, planOf, type Project } from "../support/project.ts";
import { standIn } from "../support/stand-in.ts";

const grader = `echo 1..3
for n in 1 2; do if [ -e T$n.txt ]; then echo "ok $n"; else echo "not ok $n"; fi; done
if [ -e built ] && [ -e old.txt ] && [ "$PORT" -gt 0 ]; then echo ok 3; else echo not ok 3; fi
`;

/** The project's folder is the suite, which is where a shell would leave the most traces of it. */
function createSuite(changes: object = {}) {
  const project = createFolder("secret-suite");
  project.env.OLDPWD = project.dir;
  project.write({
    "suite.json": JSON.stringify({
      requirements: "needs.md",
      plan: "prd.json",
      fixture: "start",
      setup: "touch built",
      ladder: [{ name: "test", run: "test ! -e broken" }],
      graders: [{ name: "files", run: 'sh "$PAWL_SUITE/graders/secret.sh"' }],
      ...changes,
    }),
    "needs.md": "Write two files.\n",
    "prd.json": planOf(2),
    "start/old.txt": "old\n",
    "start/.gitignore": "built\n",
    "graders/secret.sh": grader,
    "reference/secret.txt": "",
  });
  return project;
}

async function evaluate(project: Project, ...args: string[]) {
  const { exitCode, stdout, stderr } = await project.pawl(
    "eval",
    ".",
    "--json",
    "--out",
    "../out",
    ...args,
  );
  return { exitCode, stderr, results: stdout === "" ? null : JSON.parse(stdout).results };
}

test("every strategy is graded on its final tree, and the agent sees nothing of the suite", async () => {
  const project = createSuite();
  const agent = project.agent(`
    { env; ls -AR; git log --all --stat; git rev-parse --git-common-dir; cat "$PAWL_PROMPT_FILE"; } >> "$SCRATCH/seen"
    if [ "$PAWL_TASK_ID" = oneshot ]; then touch T1.txt broken; else ${doTask}; fi`);
  const { exitCode, stderr, results } = await evaluate(
    project,
    "--agent-command",
    agent,
    "--trials",
    "1",
  );

  expect(exitCode, stderr).toBe(0);
  const usual = { model: null, trial: 1, total: 3, tokens: null, costUsd: null };
  expect(results).toEqual([
    { ...usual, strategy: "loop", passed: 3, seconds: expect.any(Number) },
    { ...usual, strategy: "batch", passed: 3, seconds: expect.any(Number) },
    { ...usual, strategy: "oneshot", passed: 2, seconds: expect.any(Number) },
  ]);
  expect(project.read("../seen")).not.toContain("secret");
  for (const task of ["T1", "oneshot"]) expect(project.prompt(task)).toContain("Write two files.");
  expect(project.read("../out/report.md")).toContain("say nothing about any model");

  const again = await project.pawl("eval", ".", "--agent-command", agent, "--trials", "1");
  expect(again.stdout).toMatch(/oneshot +1 +2 of 3 .* unknown[^]*any difference may be noise/);
  expect(project.calls()).toHaveLength(5);
});

test("a killed eval goes on where it was, and a mended grader costs no agent call", async () => {
  const project = createSuite();
  const gate = createGate(project);
  const agent = project.agent(
    `[ "$(wc -l < "$SCRATCH/calls")" -eq 4 ] && { ${gate.wait}; }; ${doTask}`,
  );
  const args = ["--agent-command", agent, "--strategies", "loop", "--trials", "2"];
  const killed = project.pawl("eval", ".", ...args);
  await gate.reached();
  expect((await evaluate(project, ...args)).stderr).toContain("is working on this eval");
  killed.kill("SIGKILL");
  await killed;

  expect((await evaluate(project, ...args)).results).toMatchObject([{ passed: 3 }, { passed: 3 }]);
  const junit = "<testsuite><testcase/><testcase><failure/></testcase></testsuite>";
  project.write({ "graders/secret.sh": `echo '${junit}' > "$PAWL_REPORT"` });
  const regraded = await evaluate(project, ...args);
  expect(regraded.results).toMatchObject([
    { passed: 1, total: 2 },
    { passed: 1, total: 2 },
  ]);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T1/1", "T2/1", "T2/2"]);
});

test("--max-cost holds over models and invocations, and a trial that it cuts short is not graded", async () => {
  const project = createSuite();
  standIn(project);
  const args = ["--strategies", "loop", "--trials", "1", "--model", "a", "--model", "<b>"];
  const capped = await evaluate(project, ...args, "--max-cost", "3");

  expect(capped.exitCode, capped.stderr).toBe(1);
  expect(capped.stderr).toContain("The eval has cost $3.00, and --max-cost is 3");
  expect(capped.results).toMatchObject([{ model: "a", tokens: 2000, costUsd: 2 }]);
  expect((await evaluate(project, ...args, "--max-cost", "3")).exitCode).toBe(1);

  const { results } = await evaluate(project, ...args);
  expect(results).toMatchObject([{ model: "a" }, { model: "<b>", passed: 3, costUsd: 2 }]);
  expect(project.calls()).toEqual(["work:a:T1/1", "work:a:T2/1", "work:<b>:T1/1", "work:<b>:T2/1"]);

  const page = await openPage(pathToFileURL(path.join(project.scratch, "out/report.html")).href);
  expect(await page.getByRole("figure").last().innerText()).toMatch(/loop \(<b>\)\s+\$2\.00/);
  await expectUsable(page, "eval");
});

test("a stop at another cap is not blamed on --max-cost", async () => {
  const project = createSuite();
  project.write({ "start/pawl.config.json": JSON.stringify({ maxTokens: 1000 }) });
  standIn(project);
  const { exitCode, stderr } = await evaluate(project, "--max-cost", "20");

  expect(exitCode, stderr).toBe(1);
  expect(stderr).toContain("--max-tokens is 1000");
  expect(stderr).not.toContain("give a higher --max-cost");
});

test("the fixture's configuration holds for prompts, graders and the report", async () => {
  const project = createSuite({ setup: undefined, requirements: "needs (v2).md" });
  const config = {
    setup: "touch built",
    guidance: ["RULES.md"],
    agentCommand: project.agent(doTask),
  };
  project.write({
    "needs (v2).md": "Write both files.\n",
    "start/RULES.md": "Keep them short.\n",
    "start/pawl.config.json": JSON.stringify(config),
  });
  const { stderr, results } = await evaluate(project, "--strategies", "loop", "--trials", "1");

  expect(results, stderr).toMatchObject([{ passed: 3, total: 3 }]);
  expect(project.prompt("T1")).toContain("Write both files.");
  expect(project.prompt("T1")).toContain("Keep them short.");
  expect(stderr).toContain("say nothing about any model");
});

test("the fixture's env.drop holds for graders and their setup", async () => {
  const project = createSuite({
    setup: 'test -z "$DATABASE_URL" && touch built',
    graders: [{ name: "env", run: 'test -e built && test -z "$DATABASE_URL"' }],
  });
  project.env.DATABASE_URL = "the real one";
  const config = { env: { drop: ["DATABASE_URL"] }, agentCommand: project.agent(doTask) };
  project.write({ "start/pawl.config.json": JSON.stringify(config) });
  const { stderr, results } = await evaluate(project, "--strategies", "loop", "--trials", "1");

  expect(results, stderr).toMatchObject([{ passed: 1, total: 1 }]);
});

test("with no plan, one breakdown serves every trial, until --fresh", async () => {
  const project = createSuite({ plan: undefined, fixture: undefined, ladder: undefined });
  const task = {
    id: "T1",
    title: "One",
    acceptanceCriteria: ["It is there"],
    verify: ["test -e T1.txt"],
  };
  project.write({ "../answer": JSON.stringify({ tasks: [task] }) });
  const agent = project.agent(
    `if [ "$PAWL_ROLE" = plan ]; then cat "$SCRATCH/answer"; else ${doTask}; fi`,
  );
  const args = ["--agent-command", agent, "--trials", "1", "--strategies"];

  const first = await evaluate(project, ...args, "loop");
  expect(first.results, first.stderr).toMatchObject([{ passed: 1, total: 3 }]);
  await evaluate(project, ...args, "loop,batch");
  await evaluate(project, ...args, "loop", "--fresh");
  expect(project.calls()).toEqual(["/1", "T1/1", "T1/1", "/1", "T1/1"]);
});

test("bad input is refused before any agent is called", async () => {
  const project = createSuite();
  const agent = ["--agent-command", project.agent(doTask)];
  const refusal = async (...args: string[]) => {
    const { exitCode, stderr } = await project.pawl("eval", ...args, ...agent);
    expect(exitCode, stderr).toBe(64);
    return stderr;
  };
  expect(await refusal("nowhere")).toContain("There is no suite.json in");
  expect(await refusal(".", "--strategies", "loop,best")).toContain('no strategy "best"');
  expect(await refusal(".", "--max-cost", "1")).toContain("--max-cost cannot be measured");
  fs.rmSync(path.join(project.dir, "needs.md"));
  expect(await refusal(".")).toContain('suite.json:1:2: "requirements" names "needs.md"');
  expect(project.calls()).toEqual([]);
});
