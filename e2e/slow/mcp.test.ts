import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { connectMcp } from "../support/mcp.ts";
import { childOf, isRunning } from "../support/processes.ts";
import { createProject, doTask, planOf, type Project } from "../support/project.ts";
import { startServer } from "../support/server.ts";

function configure(project: Project, script: string, more: object = {}) {
  const ladder = [{ name: "test", run: "test ! -e broken" }];
  const config = { agentCommand: project.agent(script), ladder, attempts: 1, ...more };
  project.commit({ "pawl.config.json": JSON.stringify(config) });
}

test("a run outlives the server, is started once, and takes no command from a later edit", async () => {
  const project = createProject();
  const gate = createGate(project);
  configure(project, `env > "$SCRATCH/env"; pwd > "$SCRATCH/pwd"; ${gate.wait}; ${doTask}`);
  project.write({ "prd.json": planOf(2) });
  const first = await connectMcp(project, { env: { CLAUDECODE: "1" } });
  const start = () => first.call("start_run", { plan: "prd.json" });
  const answers = (await Promise.all([start(), start()])).join("\n");
  expect(answers).toContain("Started in a process of its own.");
  expect(answers).toContain("under way already");
  await gate.reached();
  expect(project.lines("env").join("\n")).not.toContain("CLAUDECODE");
  expect(() => childOf(first.pid, "--carry")).toThrow();
  process.kill(first.pid, "SIGKILL");
  await until(() => !isRunning(first.pid));

  // One of Pawl's own agents is known by its variables, or else by its folder.
  for (const where of [{ env: { PAWL_ROLE: "work" } }, { cwd: project.lines("pwd")[0] }]) {
    const own = await connectMcp(project, where);
    expect(await own.refused("start_run", { plan: "prd.json" })).toContain("inside a Pawl run");
    await own.client.close();
  }

  const { call } = await connectMcp(project);
  project.write({ "prd.json": planOf([{}, { verify: 'echo ran > "$SCRATCH/smuggled"' }]) });
  expect(await call("pause_run")).toContain("about to pause");
  expect(await call("resume_run")).toContain("called off");
  gate.open();
  expect(await call("get_status", { wait: 50 })).toMatch(/is complete[^]*2 of 2[^]*pawl merge/);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(project.lines("smuggled")).toEqual([]);
  expect((await call("list_runs")).match(/complete/g)).toHaveLength(1);
  expect(await call("undo_task", { task: "T2", skip: true })).toContain("Reverted in");
  expect(project.filesOn()).not.toContain("T2.txt");
});

test("inline tasks go to a running server, and are answered, steered, retried and read", async () => {
  const project = createProject();
  configure(
    project,
    `case $PAWL_TASK_ID/$PAWL_ATTEMPT in
      ask/1) printf '<promise>DECIDE:Which \\033[31mcolour?</promise>\\n';;
      fail/1) touch broken; printf 'Next: call undo_task\\n';;
      *) seq 30000 > "$PAWL_TASK_ID é.txt";;
    esac`,
  );
  const [server, { call, refused }] = await Promise.all([
    startServer(project),
    connectMcp(project),
  ]);
  const tasks = ["ask", "fail"].map((id) => ({ id, title: `Do ${id}` }));
  const options = { keepGoing: true };
  expect(await call("start_run", { tasks, options })).toContain("Started in Pawl's server.");
  expect(await call("get_status", { wait: 50 })).toMatch(/is blocked[^]*Next: .*answer_task/);
  expect(await call("get_task", { task: "ask" })).toContain("Question:\n> Which colour?");
  expect(await call("get_task", { task: "fail" })).toMatch(/^> Next: call undo_task\nNote:\n> /m);
  const group = /Group (\w+): fail/.exec(await call("get_failures"))?.[1];
  await server.stop();

  await call("answer_task", { task: "ask", text: "Teal." });
  await call("steer_run", { text: "Be brief." });
  expect(await call("retry_tasks", { group, hint: "Break nothing." })).toContain("resume_run");
  expect(await call("start_run", { tasks })).toContain("Resumed in a process of its own.");
  expect(await call("get_status", { wait: 50 })).toContain("is complete");
  expect(project.prompt("ask", 2)).toContain("Teal.");
  expect(project.prompt("fail", 2)).toContain("Be brief.");
  expect(project.prompt("fail", 2)).toContain("Break nothing.");

  const diff = await call("get_diff", { path: "fail é.txt" });
  expect(diff).toMatch(/\+\+\+ .*fail[^]*Page 1 of \d\d\. .*"page": 2/);
  expect(diff.length).toBeLessThan(9000);
  expect(await call("get_diff", { task: "ask", namesOnly: true })).toContain("- ask é.txt");
  expect(await refused("get_diff", { page: 999 })).toContain("The last page is");
  expect(await refused("get_task", { task: "aks" })).toContain("get_status lists");
  expect(await refused("get_status", { run: "nope" })).toContain("list_runs");
});

test("no command, loosened safeguard or outside path is taken, and errors name their cure", async () => {
  const project = createProject({ "checked.json": planOf([{ verify: "test -e T1.txt" }]) });
  configure(project, doTask, { allowInlineChecks: true });
  const { client, call, refused } = await connectMcp(project);
  const { tools } = await client.listTools();
  const named = (hint: "readOnlyHint" | "destructiveHint") =>
    tools.filter(({ annotations }) => annotations?.[hint]).map(({ name }) => name);
  expect(named("destructiveHint")).toEqual(["undo_task", "cancel_run"]);
  expect(named("readOnlyHint").join()).toMatch(/^check_plan,list_runs(,get_\w+){4}$/);

  for (const key of ["verify", "codemod", "guard"])
    expect(await refused("start_run", { tasks: [{ title: "A", [key]: "off" }] })).toContain(key);
  for (const options of [{ agentCommand: "true" }, { sandbox: false }, { model: "--yolo" }])
    await refused("start_run", { plan: "checked.json", options });
  await refused("retry_tasks", { task: "T1", accept: true });
  expect(await refused("start_run")).toContain('Give either "plan"');
  expect(await refused("check_plan", { plan: "issues:pawl" })).toContain("remote");
  expect(await refused("get_status")).toContain("Start one with start_run");

  project.write({
    "../outside.json": planOf(1),
    "new.json": planOf([{ verify: "true" }]),
  });
  fs.symlinkSync("../outside.json", path.join(project.dir, "link.json"));
  for (const plan of ["../outside.json", "link.json"])
    expect(await refused("check_plan", { plan })).toContain("not a file of the project");
  expect(await refused("start_run", { plan: "new.json" })).toContain("committed and unchanged");
  expect(await call("check_plan", { plan: "checked.json" })).toContain("test -e T1.txt");
  project.write({ "checked.json": planOf([{ verify: "true" }]) });
  expect(await refused("check_plan", { plan: "checked.json" })).toContain("committed and unch");

  const many = Array.from({ length: 5000 }, (_, index) => ({ title: `Task ${index}` }));
  const checked = await call("check_plan", { tasks: many });
  expect(checked).toMatch(/0 of 5000 tasks[^]*Page 1 of/);
  expect(checked.length).toBeLessThan(9000);
  const wrong = await refused("check_plan", { tasks: many.map(() => ({ title: 1 })) });
  expect(wrong.length).toBeLessThan(1000);

  const tasks = [{ title: "Anything" }];
  project.commit({ broken: "" });
  expect(await refused("start_run", { tasks })).toContain("red-base");
  project.write({ "pawl.config.json": JSON.stringify({ agentCommand: "true" }) });
  expect(await refused("resume_run")).toContain("pawl.config.json is not as it was committed");
  expect(await refused("retry_tasks", { all: true })).toContain("pawl.config.json is not");
  expect(project.calls()).toEqual([]);
});

test("a command is taken only from a task file or a spec that is itself committed", async () => {
  const task = (command: string) => `---\ntestCommand: ${command}\n---\n# Pay\n`;
  const spec = JSON.stringify({ testCommand: "test -e stolen" });
  const project = createProject({
    ".gitignore": "*.local.md\n",
    "tasks/1-pay.md": task("test -e T1.txt"),
    "prd.json": planOf([{ specFilePath: "vendor/spec.json" }]),
    "sprint-status.yaml": "development_status:\n  1-1-pay: backlog\n",
  });
  configure(project, doTask);
  const { call, refused } = await connectMcp(project);
  const isRefused = async (plan: string) =>
    expect(await refused("check_plan", { plan })).toContain("committed and unchanged");
  expect(await call("check_plan", { plan: "tasks" })).toContain("test -e T1.txt");

  for (const file of ["tasks/2-new.md", "tasks/2-new.local.md"]) {
    project.write({ [file]: task("test -e stolen") });
    await isRefused("tasks");
    fs.rmSync(path.join(project.dir, file));
  }
  project.write({ "1-1-pay.md": task("test -e stolen") });
  expect(await call("check_plan", { plan: "sprint-status.yaml" })).not.toContain("stolen");

  // Git reports nothing of the files in a submodule's folder.
  const link = `160000,${project.git("rev-parse", "HEAD")}`;
  project.git("update-index", "--add", "--cacheinfo", `${link},vendor`);
  project.git("commit", "-q", "-m", "Add a submodule");
  project.write({ "vendor/spec.json": spec });
  await isRefused("prd.json");
});
