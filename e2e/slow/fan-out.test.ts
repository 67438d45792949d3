import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

interface Task {
  id: string;
  title: string;
  description?: string;
  files?: string[];
  dependsOn: string[];
}

const convert = ["--each", "**/*.js", "--task", "Convert {file}"];

async function fanOut(project: Project, ...args: string[]): Promise<Task[]> {
  const planned = await project.pawl("plan", ...args);
  expect(planned.exitCode, planned.stderr).toBe(0);
  return JSON.parse(project.read("prd.json")).tasks;
}

/** From each task's files to those of the tasks that it depends on. */
function needs(tasks: Task[]) {
  const filesOf = (id: string) => tasks.find((task) => task.id === id)?.files?.join(" ");
  return Object.fromEntries(
    tasks.map(({ id, dependsOn }) => [filesOf(id), dependsOn.map(filesOf)]),
  );
}

test("odd names reach their checks, and planning again adds only what is new", async () => {
  const project = createProject({ "-n.js": "1", "it's $(a) b.js": "2", "[id].js": "3" });
  project.write({ "untracked.js": "" });
  const args = [...convert, "--verify", 'cat "{file}" {file}'];
  const first = await fanOut(project, ...args);
  expect(needs(first)).toEqual({ "-n.js": [], "it's $(a) b.js": [], "[id].js": [] });
  const ran = await project.run(doTask, ...verify);
  expect(ran.exitCode, ran.stderr).toBe(0);

  project.git("rm", "-q", "./-n.js");
  project.git("add", "untracked.js");
  project.git("commit", "-qm", "Swap a file");
  const second = await fanOut(project, ...args);
  expect(second.slice(0, 3)).toEqual(first);
  expect(second.slice(3).map(({ title }) => title)).toEqual(["Convert untracked.js"]);

  project.write({ "prd.json": `// Mine\n${project.show("prd.json")}` });
  const again = await project.pawl("plan", ...args, "--json");
  const { tasks, added } = JSON.parse(again.stdout);
  expect(added).toEqual([second[3]?.id]);
  expect(tasks.map((task: { done: boolean }) => task.done)).toEqual([true, true, true, false]);
  expect(project.read("prd.json")).toMatch(/^\/\/ Mine\n/);
});

test("--by-imports puts leaves first and a cycle in one task", async () => {
  const project = createProject({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } } // Aliases',
    "app.js": 'import "@/ping.js"; import "node:fs"; import "not-installed";',
    "lib/ping.js": 'import "./pong";',
    "lib/pong.js": 'require("./ping.js"); import("./typed.js");',
    "lib/typed.ts": 'export * from "./leaf";',
    "lib/leaf/index.js": "",
  });
  const cycle = "lib/ping.js lib/pong.js";
  expect(Object.entries(needs(await fanOut(project, ...convert, "--by-imports")))).toEqual([
    ["lib/leaf/index.js", []],
    [cycle, ["lib/leaf/index.js"]],
    ["app.js", [cycle]],
  ]);

  project.commit({ "new.js": "", "lib/leaf/index.js": 'import "../../new.js";' });
  expect(needs(await fanOut(project, ...convert, "--by-imports"))).toMatchObject({
    "lib/leaf/index.js": ["new.js"],
    "new.js": [],
  });
});

test("lines are grouped, and those that have a task stay in it", async () => {
  const project = createProject();
  const args = ["--task", "Translate to {item}", "--group", "2", "--each-line"];
  await fanOut(project, ...args, "printf 'de\\r\\n\\nfr\\nde\\nit'");
  const tasks = await fanOut(project, ...args, "printf 'da\\nde\\nfr\\nit\\n'");
  expect(tasks.map(({ title }) => title.slice(13))).toEqual(["de, fr", "it", "da"]);
  expect(tasks[0]?.files).toBeUndefined();
});

test("--each-failure hears every rung", async () => {
  const red = (file: string) => ({
    name: file,
    run: `echo "${file}(3,1): error TS2304: Cannot find name 'x'."; exit 2`,
  });
  const ladder = [red("a.ts"), { name: "mute", run: "false" }, red("b.ts")];
  const project = createProject({
    "a.ts": "",
    "b.ts": "",
    "pawl.config.json": JSON.stringify({ ladder }),
  });
  const planned = await project.pawl("plan", "--each-failure", "--json");
  const { tasks, warnings } = JSON.parse(planned.stdout);
  expect(needs(tasks)).toEqual({ "a.ts": [], "b.ts": [] });
  expect(tasks[1].description).toMatch(/b\.ts:3 .*TS2304/);
  expect(warnings).toEqual([expect.stringContaining("mute is red")]);
});

test("bad usage is explained, and writes nothing", async () => {
  const project = createProject({ "a.js": "", "other.json": planOf(1) });
  const task = ["--task", "Do {file}"];
  const cases: [string[], RegExp][] = [
    [["--each", "*.py", ...task], /No tracked file matches \*\.py/],
    [["--each-line", "echo a; echo oops >&2; exit 3", ...task], /exited with 3[^]*oops/],
    [["--each-line", "echo word", "--by-imports", ...task], /needs files/],
    [["--each", "*.js", "--task", "Do it"], /no placeholder/],
    [["--each", "*.js"], /--task is missing/],
    [["--each", "a.js", "b.js", ...task], /in quotes/],
    [["SPEC.md", ...task], /need --each/],
    [[...convert, "--each-failure"], /cannot be used with/],
    [[...convert, "--model", "m"], /cannot be used with/],
    [[...convert, "--group", "0"], /whole number/],
    [[...convert, "--out", "other.json"], /not a plan that/],
  ];
  for (const [args, message] of cases) {
    const { exitCode, stderr } = await project.pawl("plan", ...args);
    expect(stderr).toMatch(message);
    expect(exitCode).toBe(64);
  }
  expect(project.git("status", "--porcelain")).toBe("");
});
