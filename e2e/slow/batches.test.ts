import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { inSession, standIn } from "../support/stand-in.ts";

const works = `${doTask}; ${inSession}`;

function setUp(tasks: Parameters<typeof planOf>[0], scripts: Record<string, string> = {}) {
  const project = createProject({ "prd.json": planOf(tasks) });
  standIn(project, { ...scripts, "*": works });
  return project;
}

async function run(project: Project, ...args: string[]) {
  const result = await project.pawl("run", "--notes", "engine", ...verify, ...args);
  expect(result.exitCode, result.stderr).toBe(0);
  return result;
}

const callsOf = (project: Project) => project.lines("sessions").map((line) => line.split(" "));
const sessionsOf = (project: Project) => callsOf(project).map(([id]) => id);

test("a session takes up to N tasks, a failure ends it, and spend is counted once", async () => {
  const project = setUp(5, { "*T4/1": `touch broken; ${works}` });
  await run(project, "--batch", "2");

  expect(project.landed()).toEqual(["T1", "T2", "T3", "T4", "T5"]);
  expect(sessionsOf(project)).toEqual(["T1-1", "T1-1", "T3-1", "T3-1", "T4-2", "T4-2"]);
  expect(project.lines("work-prompt").join(" ")).toMatch(/^Your work on T4 .*committed.*T5: Write/);
  expect((await project.status()).usage).toMatchObject({ inputTokens: 6, costUsd: 6 });
});

test("a session that cannot be resumed costs no attempt, and its successor is told of no past", async () => {
  const lost = `if [ -n "$RESUMED" ]; then echo "No conversation found" >&2; exit 1; fi; ${works}`;
  const project = setUp(2, { "*T2/1": lost });
  const { stderr } = await run(project, "--batch", "2", "--attempts", "1");

  expect(stderr).toMatch(/T2: the session could not be resumed[^]*No conversation found/);
  expect(sessionsOf(project)).toEqual(["T1-1", "T2-1"]);
  expect(project.lines("work-prompt").join(" ")).not.toContain("Your work on");
});

test("a resumed session that fails after it has used a tool has made an attempt", async () => {
  const tool = { type: "assistant", message: { content: [{ type: "tool_use", name: "Bash" }] } };
  const project = setUp(2, { "*T2/1": `echo '${JSON.stringify(tool)}'; exit 1` });
  await run(project, "--batch", "2");
  expect(sessionsOf(project)).toEqual(["T1-1", "T2-2"]);
});

test("in parallel, a session never leaves its worktree", async () => {
  const later = { dependsOn: ["T1", "T2"] };
  const project = setUp([{}, {}, later, later, { dependsOn: ["T3", "T4"] }]);
  await run(project, "--batch", "9", "--parallel", "2");

  const places = new Set(callsOf(project).map(([id, , dir]) => `${id} ${dir}`));
  expect(places.size).toBe(new Set(sessionsOf(project)).size);
  expect(places.size).toBeLessThan(5);
  expect((await project.status()).usage.costUsd).toBe(5);
});

test("an agent that cannot resume runs fresh, and that is said once", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const { exitCode, stderr } = await project.run(doTask, "--batch", "3", ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(stderr.match(/cannot resume a session/g)).toHaveLength(1);
  expect(project.prompt("T2")).not.toContain("Your work on");
});

test("without --batch no session is kept", async () => {
  const project = setUp(2);
  await run(project);
  expect(sessionsOf(project)).toEqual(["T1-1", "T2-1"]);
  for (const line of project.lines("arguments")) expect(line).toContain("--no-session-persistence");
});

test("a resumed session has the long parts of its prompt again", async () => {
  const project = setUp(2, { "*T2/1": `tail -qn1 .pawl-prompt/* > last-rule; ${works}` });
  project.write({ "AGENTS.md": `${"A rule.\n".repeat(9000)}The last rule.\n` });
  await run(project, "--batch", "2");
  expect(sessionsOf(project)).toEqual(["T1-1", "T1-1"]);
  expect(project.show("last-rule")).toBe("The last rule.\n");
});
