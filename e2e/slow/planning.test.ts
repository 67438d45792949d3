import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

const task = (id: string, extra = {}) => ({
  id,
  title: `Write ${id}`,
  acceptanceCriteria: [`${id}.txt exists`],
  files: [`${id}.txt`],
  verify: [`test -e ${id}.txt`],
  ...extra,
});
const fenced = (value: unknown) => `Here it is.\n\n\`\`\`json\n${JSON.stringify(value)}\n\`\`\`\n`;

/** `pawl plan` with an agent that gives these answers in turn, and scribbles where it reads. */
function plan(project: Project, answers: string[], ...args: string[]) {
  answers.forEach((answer, index) => project.write({ [`../answer-${index + 1}`]: answer }));
  const script = `echo "$PAWL_ROLE $(cat README.md)" >> "$SCRATCH/saw"; echo x > README.md
    cat "$SCRATCH/answer-$PAWL_ATTEMPT"`;
  return project.pawl("plan", "--agent-command", project.agent(script), ...args);
}

test("a spec goes through pawl plan to a finished branch, after two refused answers", async () => {
  const project = createProject({
    "specs/a.md": "Write two files.\n",
    "specs/b.md": "The second needs the first.\n",
    "AGENTS.md": "Keep lines short.\n",
  });
  const answers = [
    fenced({ tasks: [task("A", { dependsOn: ["B"] }), task("B", { dependsOn: ["A"] })] }),
    fenced({ tasks: [task("A"), task("B", { verify: ["Look at the page"] })] }),
    fenced({ tasks: [task("B", { dependsOn: ["A"], guard: "off" }), task("A", { passes: true })] }),
  ];
  const planned = await plan(project, answers, "specs");

  expect(planned.exitCode, planned.stderr).toBe(0);
  expect(planned.stdout).toMatch(/B Write B +after A\n +- B.txt exists\n +\$ test -e B.txt/);
  expect(project.prompt("")).toMatch(/Write two files[^]*needs the first[^]*Keep lines short/);
  expect(project.prompt("").match(/Write two files/g)).toHaveLength(1);
  expect(project.prompt("", 2)).toContain("form a cycle: A → B → A");
  expect(project.prompt("", 3)).toContain('No check ("verify") in B');
  expect(project.lines("saw")).toEqual(Array(3).fill("plan # Sample"));
  expect(project.git("status", "--short")).toBe("?? prd.json");
  expect(JSON.parse(project.read("prd.json")).tasks).toEqual([
    task("B", { dependsOn: ["A"], passes: false }),
    task("A", { dependsOn: [], passes: false }),
  ]);

  const ran = await project.run(doTask);
  expect(ran.exitCode, ran.stderr).toBe(0);
  expect(project.landed()).toEqual(["A", "B"]);
});

test("an existing file is refused before any agent is paid, unless --force is given", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const answers = [JSON.stringify([task("A")])];
  const refused = await plan(project, answers, "Write a file");
  expect([refused.exitCode, project.calls()]).toEqual([64, []]);
  expect(refused.stderr).toContain("--force");

  expect((await plan(project, answers, "Write a file", "--out", "new/p.json")).exitCode).toBe(0);
  expect(project.read("prd.json")).toBe(planOf(1));
  expect((await plan(project, answers, "Write a file", "--force")).exitCode).toBe(0);
  expect(project.read("prd.json")).toBe(project.read("new/p.json"));
});

test("a file that appears while the agent plans is kept, and so is the plan", async () => {
  const project = createProject();
  const script = `echo mine > '${project.dir}/prd.json'; echo '${JSON.stringify([task("A")])}'`;
  const { stderr } = await project.pawl("plan", "Do it", "--agent-command", script);
  expect(stderr).toContain("Wrote prd-2.json");
  expect(project.read("prd.json")).toBe("mine\n");
});

test.each([
  fenced({ questions: ["Which database?"] }),
  fenced({ questions: [{ question: "Which database?" }] }),
  "<promise>DECIDE:Which database?</promise>",
])("a vague spec gives the agent's questions and exit 3: %s", async (answer) => {
  const project = createProject();
  const { exitCode, stdout } = await plan(project, [answer], "Make it better");
  expect([exitCode, stdout]).toEqual([3, "- Which database?"]);
  expect(project.git("status", "--short")).toBe("");
});

test("three useless answers write nothing and keep their logs", async () => {
  const project = createProject();
  const answers = ["Sure!", '```json\n{"tasks": [\n```', fenced({ tasks: [] })];
  const { exitCode, stdout } = await plan(project, answers, "Do it", "--json");
  const { result, logs } = JSON.parse(stdout);
  expect([exitCode, result]).toEqual([1, "failed"]);
  expect(fs.readdirSync(logs)).toEqual(["1", "2", "3"]);
  expect(project.prompt("", 3)).toContain("The JSON is broken");
  expect(project.git("status", "--short")).toBe("");
});

test.each([
  [["SPEC.md"], "There is no file or folder SPEC.md"],
  [["docs/my spec.md"], "There is no file or folder"],
  [["empty.md"], "holds no text"],
  [["add", "a", "pager"], "in quotes"],
  [[], "one spec"],
])("pawl plan %j is bad usage", async (args, message) => {
  const project = createProject({ "empty.md": "\n" });
  const { exitCode, stderr } = await plan(project, [], ...args);
  expect(exitCode).toBe(64);
  expect(stderr).toContain(message);
});

const order = [{ id: "T3" }, { id: "T1", dependsOn: ["T3"] }, { id: "T2", dependsOn: [] }];

test("--order leaves the plan alone, and later runs follow it until the plan is another", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const answers = [fenced({ order: [{ id: "T1" }, { id: "T9" }] }), fenced({ order })];
  const ordered = await plan(project, answers, "--order", "prd.json");
  expect(ordered.exitCode, ordered.stderr).toBe(0);
  expect(project.prompt("", 2)).toMatch(/Left out: T2, T3.\nNo such task: T9/);
  expect(project.git("status", "--short")).toBe("?? prd.order.json");

  project.commit({ "prd.json": planOf(4) });
  const { stderr } = await project.run(doTask, ...verify);
  expect(project.landed()).toEqual(["T3", "T1", "T2", "T4"]);
  expect(stderr).not.toContain("warning");

  project.write({ "prd.json": planOf([{ title: "Other" }, { title: "work" }]) });
  const { warnings, tasks } = JSON.parse((await project.pawl("tasks", "--json")).stdout);
  expect(warnings[0]).toContain("prd.order.json was made for other tasks");
  expect(tasks[0].dependsOn).toEqual([]);
});

test("--order with --out writes a plan that holds the order itself", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  await plan(project, [fenced({ order })], "--order", "prd.json", "--out", "sorted.json");
  expect(JSON.parse(project.read("sorted.json")).tasks).toMatchObject(order);
  expect(fs.existsSync(path.join(project.dir, "prd.order.json"))).toBe(false);
});
