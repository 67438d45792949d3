import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const indexOf = (...paths: string[]) =>
  json(
    paths.map((specFilePath, index) => ({
      id: `TASK-${index + 1}`,
      title: `Part ${index + 1}`,
      category: "functional",
      specFilePath,
      passes: false,
    })),
  );
const agentLayout = {
  ".agent/tasks.json": indexOf(".agent/tasks/TASK-1.json", ".agent/tasks/TASK-2.json"),
  ".agent/tasks/TASK-1.json": json({
    id: "TASK-1",
    description: "Paint the door.",
    acceptanceCriteria: ["The door is blue"],
    steps: [{ step: 1, description: "Sand it", pass: false }],
    dependencies: ["TASK-2"],
  }),
  ".agent/tasks/TASK-2.json": json({ id: "TASK-2", description: "Hang the door." }),
  ".agent/PROMPT.md": "Pick the most urgent task, then commit it.\n",
  ".agent/prd/SUMMARY.md": "A shed with a door.\n",
  ".agent/STEERING.md": "Use brass screws.\n",
};

test("the .agent layout runs as it lies, with its specs, prompt, summary and a new log", async () => {
  const project = createProject({ ...agentLayout, "progress.txt": "Another loop's.\n" });
  const tickSteps = "sed -i.bak s/false/true/ .agent/tasks/TASK-1.json; rm .agent/tasks/*.bak";
  const { exitCode, stderr } = await project.run(`${doTask}; ${tickSteps}`, "-n", "50", ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed("pawl/tasks")).toEqual(["TASK-2", "TASK-1"]);
  const prompt = project.prompt("TASK-1");
  for (const text of ["Paint the door", "The door is blue", "Sand it", "A shed", "brass screws"])
    expect(prompt).toContain(text);
  expect(prompt).toMatch(/Pick the most urgent[^]*outrank[^]*even if you were told to pick one/);
  const onBranch = (file: string) => project.show(file, "pawl/tasks");
  expect(onBranch(".agent/tasks.json")).toBe(
    agentLayout[".agent/tasks.json"].replaceAll("false", "true"),
  );
  expect(onBranch(".agent/tasks/TASK-1.json")).toBe(agentLayout[".agent/tasks/TASK-1.json"]);
  expect(onBranch(".agent/logs/LOG.md")).toMatch(/TASK-2[^]*TASK-1/);
});

test("an edit of a spec file reaches the next attempt, but another branch's copy does not", async () => {
  const project = createProject(agentLayout);
  const spec = path.join(project.dir, ".agent/tasks/TASK-1.json");
  const edit = `sed -i.bak s/blue/green/ '${spec}'`;
  await project.run(`${edit}; test $PAWL_TASK_ID = TASK-2 && ${doTask}`, "2", ...verify);
  expect(project.prompt("TASK-1")).toContain("The door is green");

  project.git("checkout", "-q", "-f", "-b", "elsewhere");
  expect((await project.run(doTask)).exitCode).toBe(0);
  expect(project.prompt("TASK-1", 2)).toContain("The door is green");
});

test.each(["../secret.json", "link.json", ".git/spec.json", "$SCRATCH/secret.json"])(
  "the spec path %s is refused",
  async (specPath) => {
    const project = createProject();
    project.write({ "tasks.json": indexOf(specPath.replace("$SCRATCH", project.scratch)) });
    project.write({ "../secret.json": json({ description: "hunter2" }) });
    fs.symlinkSync("../secret.json", path.join(project.dir, "link.json"));
    const { exitCode, stdout, stderr } = await project.pawl("tasks", "--json");
    expect([exitCode, stdout]).toEqual([64, ""]);
    expect(stderr).toContain("leads outside the repository and the plan's folder");
  },
);

test("a YAML plan runs group by group and keeps its comments", async () => {
  const plan = [
    "# Sprint 4",
    "tasks:",
    "  - title: Lay the floor # first",
    "    parallel_group: 1",
    "    completed: false",
    "  - title: Raise the walls",
    "    parallel_group: 2",
    "    completed: false",
    "",
  ].join("\n");
  const project = createProject({ "tasks.yaml": plan });
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.show("tasks.yaml", "pawl/tasks~")).toBe(plan.replace("false", "true"));
  expect(project.show("tasks.yaml", "pawl/tasks")).toBe(plan.replaceAll("false", "true"));
});

test("a Markdown plan's sections are tasks, and its commands are shown and then run", async () => {
  const check = 'echo ran >> "$SCRATCH/checks"';
  const plan = [
    "# Shed",
    "## Validation Commands",
    `- \`${check}\``,
    "### Task 1: Lay the floor",
    "- [ ] Level it\n- [ ] Nail it",
    "### Task 2: Raise the walls",
    "- [ ] Frame them\n",
  ].join("\n\n");
  const project = createProject({ "docs/plans/shed.md": plan });
  const { exitCode, stderr } = await project.run(doTask);

  expect(exitCode, stderr).toBe(0);
  expect(stderr.slice(0, stderr.indexOf("attempt 1"))).toContain(check);
  expect(stderr).not.toContain("flagged");
  expect(project.lines("checks")).toHaveLength(2);
  const tick = (text: string) => text.replace("[ ]", "[x]");
  expect(project.show("docs/plans/shed.md", "pawl/shed~")).toBe(tick(tick(plan)));
  expect(project.show("docs/plans/shed.md", "pawl/shed")).toBe(tick(tick(tick(plan))));
});

test("a command that an edit brings is announced before it runs", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({ "../next.json": planOf([{}, { verify: ["test -e T2.txt"] }]) });
  const edit = `cp "$SCRATCH/next.json" '${project.dir}/prd.json'`;
  const { stderr } = await project.run(`${edit}; ${doTask}`, ...verify);
  expect(stderr).toMatch(/T2 brings a command from the plan: test -e T2.txt[^]*T2 task-before/);
});

test("the commands that do not fit the opening are counted, and a codemod among them is announced", async () => {
  const tasks = Array.from({ length: 22 }, (_, n) => ({ codemod: `touch T${n + 1}.txt` }));
  const project = createProject({ "prd.json": planOf(tasks) });
  const { stderr } = await project.run(doTask, ...verify, "--only", "T22");
  expect(stderr).toMatch(
    /touch T20.txt\n +… and 2 more[^]*T22 brings a command from the plan: touch T22.txt[^]*T22 landed/,
  );
});

test("several plans are listed, and files that only look like one are not among them", async () => {
  const project = createFolder();
  project.write({
    "TODO.md": "- [ ] Sweep\n",
    ".beads/issues.jsonl": '{"id":"b-1","title":"Mop","status":"open"}\n',
    "PRD.md": "# Shed\n\nProse alone.\n",
    "Taskfile.yml": "tasks:\n  build:\n    description: Build it\n",
    "prd.example.json": planOf(1),
    "README.md": "- [ ] Someday\n",
    "features.json": '{"features": [{"type": "Feature", "name": "Berlin"}]}',
  });
  const several = await project.pawl("tasks");
  expect(several.exitCode).toBe(64);
  expect(several.stderr).toContain("There are several plans: .beads/issues.jsonl, TODO.md.");

  for (const file of ["TODO.md", ".beads"])
    fs.rmSync(path.join(project.dir, file), { recursive: true });
  const none = await project.pawl("tasks");
  expect(none.exitCode).toBe(64);
  expect(none.stderr).toMatch(/There is no plan in[^]*could be read as one:.*README\.md/);
});

test("pawl tasks warns about open tasks with no criteria or no check", async () => {
  const project = createFolder();
  const tasks = [
    { acceptanceCriteria: ["It works"] },
    { verify: ["true"] },
    { passes: true },
    { verify: ["true", "test -e T4.txt"] },
  ];
  project.write({ "prd.json": planOf(tasks) });
  const { warnings } = JSON.parse((await project.pawl("tasks", "--json")).stdout);
  expect(warnings).toEqual([
    expect.stringContaining("No acceptance criteria in T2, so"),
    expect.stringContaining("No check command in T1,"),
  ]);
});

test.each([
  ["plan.json", planOf([{ dependsOn: ["T9"] }]), 64, 'depends on "T9"'],
  ["tasks/prd-email-templates.md", "- [ ] Send\n", 0, "No check command"],
])("%s is found, whatever is in it", async (file, text, exitCode, message) => {
  const project = createFolder();
  project.write({ [file]: text });
  expect(await project.pawl("tasks")).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(message),
  });
});

test("Task Master's current tag is run, marked and merged, with steering in UTF-16", async () => {
  const tagOf = (title: string) => ({ tasks: [{ id: 1, title, status: "pending" }] });
  const file = ".taskmaster/tasks/tasks.json";
  const project = createProject();
  project.write({
    [file]: json({ master: tagOf("Old"), feature: tagOf("New") }),
    ".taskmaster/state.json": '{"currentTag": "feature"}',
    ".agent/STEERING.md": Buffer.from("\ufeffUse brass.", "utf16le"),
  });
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect(project.prompt("1")).toMatch(/1: New[^]*Use brass/);
  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect(JSON.parse(project.read(file))).toMatchObject({
    master: { tasks: [{ status: "pending" }] },
    feature: { tasks: [{ status: "done" }] },
  });
});

test.each([
  ["prd.json", '[{"id": "a", "title": "Café"}]'],
  ["AGENTS.md", "Serve café."],
  ["pawl.config.json", '{"prompt": "Serve café."}'],
])("%s in Windows-1252 is refused by name", async (file, text) => {
  const project = createProject();
  project.write({ "prd.json": '[{"id": "a", "title": "Tea"}]' });
  project.write({ [file]: Buffer.from(text, "latin1") });
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode).toBe(64);
  expect(stderr).toContain(`${file} is not UTF-8 text.`);
  expect(stderr).toContain("Save it as UTF-8.");
});
