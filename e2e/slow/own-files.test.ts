import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate } from "../support/gate.ts";
import { prettier } from "../support/programs.ts";
import { createProject, doTask, planOf, type Project } from "../support/project.ts";

/** A rung that leaves word of each run, and says nothing. */
const rung = (name: string, check: string) => [
  "--verify",
  `echo "${name} $PAWL_TASK_ID" >> "$SCRATCH/rungs"; ${check}`,
];
const runsOf = (project: Project, name: string) =>
  project
    .lines("rungs")
    .flatMap((line) => (line.startsWith(name) ? line.slice(name.length + 1) : []));
const noPlan = "! git ls-files | xargs cat | grep -q passes";
const flagsOf = async (project: Project) =>
  (await project.status()).tasks.map(({ flags }) => flags.map(({ kind }) => kind));
/** Its parent, and its files. */
function firstChangeOf(project: Project) {
  const change = project.git("for-each-ref", "--format=%(objectname)", "refs/pawl/**/1");
  return project.git("log", "-1", "--format=%P", "--name-only", change).split(/\n+/);
}

test("an objection to an untracked plan is found once, and only that rung is spared the plan", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(
    `git status --short >> "$SCRATCH/agent"; ${noPlan} || echo red >> "$SCRATCH/agent"; ${doTask}`,
    ...rung("build", 'touch built; git rev-parse HEAD^{tree} >> "$SCRATCH/trees"'),
    ...rung("silent", `test -e built && mkdir once && ${noPlan}`),
    ...rung("after", "test -e built -a -e prd.json"),
  );

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(runsOf(project, "silent")).toEqual([...Array(7).fill(""), "T1", "T2"]);
  expect(runsOf(project, "after")).toEqual(["", "T1", "T2"]);
  expect(project.lines("trees").at(-1)).toBe(project.git("rev-parse", "pawl/prd^{tree}"));
  expect(project.lines("agent")).toEqual([]);
  expect(stderr).not.toMatch(/: red in/);
  expect(stderr.match(/objects to Pawl's own files/g)).toHaveLength(1);
  expect(await flagsOf(project)).toEqual([["set-aside"], []]);
  expect(project.show("prd.json")).toBe(planOf(2).replaceAll("false", "true"));
  expect(project.show("agent-progress.txt").match(/^## T\d/gm)).toEqual(["## T1", "## T2"]);
});

test("the agent and the rungs see the same plan, though it is not committed yet", async () => {
  const project = createProject({ "prd.json": planOf([{ title: "Old" }]) });
  project.write({ "prd.json": planOf([{ title: "New" }]) });
  const { exitCode, stderr } = await project.run(
    `git status --short > "$SCRATCH/status"; grep -o New prd.json > seen`,
    ...rung("reads", "grep -q New prd.json"),
  );

  expect(exitCode, stderr).toBe(0);
  expect([project.show("seen"), project.lines("status")]).toEqual(["New\n", []]);
  expect(firstChangeOf(project)).toEqual([project.git("rev-parse", "main"), "seen"]);
});

test.each([
  ["a tracked plan", noPlan],
  ["the progress log, and needs the plan", "test -e prd.json -a ! -e agent-progress.txt"],
  ["the progress log", "test ! -e agent-progress.txt"],
  [
    "a plan among the changes",
    '! grep -q prd "$PAWL_CHANGED" && git diff --quiet $PAWL_BASE -- prd.json',
  ],
  ["the plan by rewriting it", "test ! -e prd.json || echo >> prd.json"],
])("a rung that objects to %s fails only a red change", async (_, check) => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = byAttempt({ "T1/1": "touch broken", "T2/1": "touch broken" });
  const ladder = rung("check", `{ ${check}; } && test ! -e broken`);
  await project.run(agent, "-n", "2", ...ladder);
  const { exitCode, stderr } = await project.run(agent, ...ladder);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T2/1", "T2/2"]);
  expect(project.filesOn()).not.toContain("broken");
});

test.each(["1", "1|3", "1|3|5|7", "1|3|4"])(
  "a rung that is red by chance in its runs %s gets no second chance from the experiment",
  async (reds) => {
    const project = createProject({ "prd.json": planOf(1) });
    const flaky = `test "$PAWL_ATTEMPT" != 1 || ! grep -c T1 "$SCRATCH/rungs" | grep -qxE '${reds}'`;
    const { exitCode, stderr } = await project.run(doTask, ...rung("flaky", flaky));

    expect(exitCode, stderr).toBe(0);
    expect(project.calls()).toEqual(["T1/1", "T1/2"]);
    expect(await flagsOf(project)).toEqual([[]]);
  },
);

test.each(["commit", "write"] as const)(
  "a rung that holds the code to the done marks holds a task back (%s the plan)",
  async (save) => {
    const project = createProject();
    project[save]({ "prd.json": planOf(1) });
    const gate = "! grep -qs true prd.json || test -e whole || ! echo prd.json says it is done";
    const agent = byAttempt({ "T1/2": "touch whole" });
    const { exitCode, stderr } = await project.run(agent, ...rung("gate", gate));

    expect(exitCode, stderr).toBe(0);
    expect(project.calls()).toEqual(["T1/1", "T1/2"]);
    expect(await flagsOf(project)).toEqual([[]]);
  },
);

test("a later rung finds what an objecting rung built", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.run(
    doTask,
    ...rung("build", "! ls prd.json 2>/dev/null && touch built"),
    ...rung("after", "test -e built"),
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
});

test("a change that breaks what reads the committed plan is red, though it passes with no plan", async () => {
  const project = createProject({ "prd.json": planOf(1), reader: "cat" });
  const agent = byAttempt({ "T1/1": "echo false > reader" });
  const reads = rung("reads", "test ! -e prd.json || $(cat reader) prd.json > /dev/null");
  expect((await project.run(agent, ...reads)).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
});

test("under the ratchet, an objection neither counts as a failure nor hides one", async () => {
  const project = createProject({ "old.js": "run( )\n" });
  project.write({ "prd.json": JSON.stringify(JSON.parse(planOf(1))) });
  const agent = byAttempt({ "T1/1": "echo 'run( )' > new.js" });
  const run = await project.run(agent, "--ratchet", "--verify", `${prettier} --check .`);

  expect(run.exitCode, run.stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect((await project.status()).ratchet.failures).toBe(1);
});

test("setup that objects to the plan fails no task, and the merge is verified all the same", async () => {
  const project = createProject({
    "pawl.config.json": JSON.stringify({ setup: [{ run: "test ! -e prd.json" }] }),
  });
  project.write({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await project.run(doTask, ...rung("silent", noPlan));
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);

  project.commit({ later: "" });
  const merged = await project.pawl("merge");
  expect(merged.exitCode, merged.stderr).toBe(0);
});

test("a failed test is run again by itself, and only one that objects costs a whole suite", async () => {
  const testFile = (name: string, body: string) =>
    `const fs = require("node:fs"); require("node:test")("${name}", () => { ${body} });\n`;
  const fails = (file: string) => `if (fs.existsSync("${file}")) throw new Error("no");`;
  const project = createProject({
    "prd.json": planOf(1),
    "a.test.js": testFile("is whole", fails("broken")),
    "b.test.js": testFile("is tidy", fails("agent-progress.txt")),
    "c.test.js": testFile(
      "is slow",
      'fs.appendFileSync(process.env.SCRATCH + "/slow", process.env.PAWL_ATTEMPT + "\\n");',
    ),
  });
  const agent = byAttempt({ "T1/1": "touch broken" });
  const { exitCode, stderr } = await project.run(agent, "--verify", "node --test");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.lines("slow")).toEqual(["0", "1", "2", "2", "2", "2"]);
});

test("work that began beside an untracked plan is kept when Pawl is killed", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const agent = byAttempt({ "T1/1": `touch half; ${gate.wait}` });
  const first = project.run(agent);
  await gate.reached();
  first.kill("SIGKILL");
  await first;
  const { exitCode, stderr } = await project.run(agent);

  expect(exitCode, stderr).toBe(0);
  expect(firstChangeOf(project)).toEqual([project.git("rev-parse", "main"), "half"]);
});
