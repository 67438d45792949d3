import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

const names = ["a.js", "it's $(b).js", "c.js"];

async function migration() {
  const project = createProject(
    Object.fromEntries(names.map((name) => [`src/${name}`, `var x = "${name}";\n`])),
  );
  await project.exits(
    0,
    "plan",
    "--each",
    "src/*.js",
    "--task",
    "Drop var from {file}",
    "--verify",
    "! grep -q var {file}",
  );
  const ids: Record<string, string> = Object.fromEntries(
    JSON.parse(project.read("prd.json")).tasks.map(({ id, files }: any) => [files[0].slice(4), id]),
  );
  return { project, ids };
}

test.each([1, 3])(
  "%i wide, what a codemod gets right lands with no model, and an agent goes on from the rest",
  async (width) => {
    const { project, ids } = await migration();
    const codemod =
      "sed -i.bak s/var/let/ {file}; rm {file}.bak; [ {name} != c.js ] || touch broken";
    const agent = `[ $PAWL_ROLE = work ] && rm broken || echo '<promise>APPROVE</promise>'`;
    const { exitCode, stderr } = await project.run(
      agent,
      ...verify,
      "--codemod",
      codemod,
      "--review",
      "--attempts",
      "1",
      "-p",
      `${width}`,
    );
    expect(exitCode, stderr).toBe(0);
    expect(stderr).toContain("2 tasks needed no model");
    expect(project.calls()).toEqual([`${ids["c.js"]}/2`, `${ids["c.js"]}/2`]);
    for (const name of names) expect(project.show(`src/${name}`)).toMatch(/^let/);
    const { tasks } = await project.status();
    expect(tasks.map(({ madeBy }: any) => madeBy).sort()).toEqual(["agent", "codemod", "codemod"]);
    expect(tasks.map(({ evidence }: any) => evidence)).toEqual(Array(3).fill("own-check"));
  },
);

test.each([
  [
    "fails",
    "touch half; echo 'rate limit exceeded in line 3' >&2; exit 3",
    /status 3[^]*line 3/,
    true,
  ],
  ["hangs", "touch half; sleep 60", /stopped at the time box/, true],
  ["changes nothing", "echo '<promise>NOCHANGE:fine</promise>'", /changed nothing/, false],
  ["is red", "touch half broken", /test rung failed/, true],
])(
  "a codemod that %s hands over to the agent, and says why",
  async (_how, codemod, why, isKept) => {
    const project = createProject({ "prd.json": planOf([{ codemod, timeBox: "2s" }]) });
    const { exitCode, stderr } = await project.run(
      `${doTask}; rm -f broken`,
      ...verify,
      "--attempts",
      "1",
    );
    expect(exitCode, stderr).toBe(0);
    expect(stderr).toMatch(why);
    expect(project.prompt("T1", 2)).toMatch(why);
    expect(project.filesOn().includes("half")).toBe(isKept);
  },
);

test("a codemod that cannot start stops the run before any agent is paid", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const { exitCode, stderr } = await project.run(doTask, ...verify, "--codemod", "no-such-codemod");
  expect([exitCode, project.calls()]).toEqual([4, []]);
  expect(stderr).toContain("correct --codemod");
  await project.exits(0, "run", "--codemod", doTask);
  expect([project.landed(), project.calls()]).toEqual([["T1", "T2"], []]);
});

test("every fresh attempt starts from the codemod's output, and an undone task goes to the agent", async () => {
  const project = createProject({ "prd.json": planOf([{ verify: "test -e T1.txt" }, {}]) });
  const agent = byAttempt({ "T1/2": "touch wrong" });
  await project.run(agent, ...verify, "--codemod", "touch by-codemod-$PAWL_TASK_ID");
  expect(project.filesOn()).toContain("by-codemod-T1");
  expect(project.filesOn()).not.toContain("wrong");
  await project.exits(0, "undo", "T2");
  await project.exits(0, "resume");
  expect(project.calls()).toEqual(["T1/2", "T1/3", "T2/2"]);
  expect(project.filesOn()).not.toContain("by-codemod-T2");
});

test("in a plan from --each, a prompt shows how a similar file was done", async () => {
  const { project, ids } = await migration();
  await project.run(
    `sed -i.bak s/var/const/ "src/$(sed -n 's/^- src.//p' "$PAWL_PROMPT_FILE" | head -1)"; rm src/*.bak`,
    ...verify,
  );
  expect(project.prompt(ids["a.js"]!)).not.toContain("How similar tasks were done");
  expect(project.prompt(ids["c.js"]!)).toMatch(/How similar tasks were done[^]*\+const x = "a.js"/);
});
