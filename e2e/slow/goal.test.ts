import { expect, test } from "vitest";
import { expectOn, expectUsable, openPage } from "../support/browser.ts";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate } from "../support/gate.ts";
import { createFolder, createProject, verify } from "../support/project.ts";
import { addProject, startServer } from "../support/server.ts";

const files = { "GOAL.md": "Make the score small.\n", score: "100\n" };
const goal = ["--goal", "GOAL.md", "-n", "0", ...verify];
const metric = ["--metric", "echo measuring; cat score; echo noise >&2"];
const complete = "echo '<promise>COMPLETE</promise>'";
const scores = (value: number | string) =>
  `echo ${value} > score; echo "Set it to ${value}. Done."`;
const states = ({ tasks }: { tasks: { id: string; state: string }[] }) =>
  tasks.map(({ id, state }) => `${id} ${state}`);

test("only a gain lands, and the run ends when the agent says so and the ladder passes again", async () => {
  const project = createProject(files);
  const agent = byAttempt(
    {
      "goal-1/1": scores(100.5),
      "goal-1/2": `${scores(1)}; touch broken`,
      "goal-1/3": scores("fast"),
      "goal-1/4": `${scores(50)}; echo easier > GOAL.md`,
      "goal-2/1": "echo '<promise>NOCHANGE:it is fine</promise>'",
      "goal-2/2": scores(7),
    },
    complete,
  );
  const ladder = ["--verify", 'git log -1 --format=%s >> "$SCRATCH/climbs"'];
  const { exitCode, stderr } = await project.run(agent, ...goal, ...ladder, ...metric);

  expect(exitCode, stderr).toBe(0);
  expect(project.git("log", "--format=%s", "main..pawl/goal")).toBe(
    "goal-2: Set it to 7\ngoal-1: Set it to 50",
  );
  expect(project.show("GOAL.md", "pawl/goal")).toBe(files["GOAL.md"]);
  expect(project.lines("climbs").slice(-2)).toEqual(["goal-2: Set it to 7", "goal-2: Set it to 7"]);
  expect(project.prompt("goal-1", 4)).toMatch(/It gave 100.5[^]*not a number: "fast"/);
  expect(project.prompt("goal-2")).toMatch(/score small[^]*Set it to 50[^]*best so far is 50/);
  expect(stderr).toMatch(/100 → 50 → 7.*\nChecked on the tip: test, git.\n.*the model's opinion/);
  const status = await project.status();
  expect(states(status)).toEqual(["goal-1 committed", "goal-2 committed", "goal-3 skipped"]);
  expect(status.goal.ending).toBe("complete");

  const calls = project.calls();
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(calls);
  project.commit({ "GOAL.md": "Make it smaller still.\n" });
  expect((await project.pawl("run", "--goal", "GOAL.md")).exitCode).toBe(0);
  expect(project.prompt("goal-4")).toContain("smaller still");
  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect([project.read("score"), project.read("GOAL.md")]).toEqual([
    "7\n",
    "Make it smaller still.\n",
  ]);
});

test("tries with too small a gain end it, also across a kill", async () => {
  const project = createProject({ ...files, "pawl.config.json": '{"minGain": 10}' });
  const gate = createGate(project);
  const agent = byAttempt({ "goal-1/1": scores(110), "goal-2/1": gate.wait }, scores(119));
  const first = project.run(agent, ...goal, ...metric, "--maximize", "--attempts", "2");
  await gate.reached();
  first.kill("SIGKILL");
  await first;

  const { exitCode, stderr } = await project.pawl("resume");
  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["goal-1/1", "goal-2/1", "goal-2/2", "goal-2/3"]);
  expect(stderr).toContain("goal-2 metric: measured in");
  expect(project.git("rev-list", "--count", "main..pawl/goal")).toBe("1");
  const status = await project.status();
  expect(states(status)).toEqual(["goal-1 committed", "goal-2 skipped"]);
  expect(status.goal).toMatchObject({
    ending: "no-gain",
    metric: {
      course: [
        { task: null, value: 100 },
        { task: "goal-1", value: 110 },
      ],
    },
  });
});

test("a red start sets no record, and cannot be talked complete", async () => {
  const project = createProject({ ...files, score: "0\n", broken: "" });
  const agent = byAttempt({ "goal-1/3": `rm broken; ${scores(40)}; ${complete}` }, complete);
  const red = await project.run(agent, ...goal, ...metric, "--attempts", "2");
  expect(red.exitCode, red.stderr).toBe(2);
  expect(red.stderr).toMatch(/still red[^]*pawl retry goal-1/);

  await project.pawl("retry", "goal-1");
  const { exitCode, stderr } = await project.pawl("resume");
  expect(exitCode, stderr).toBe(0);
  const status = await project.status();
  expect(states(status)).toEqual(["goal-1 committed", "goal-2 skipped"]);
  expect(status.goal).toMatchObject({
    ending: "complete",
    metric: { course: [{ task: "goal-1", value: 40 }] },
  });
});

test("a crashing agent or a metric that never works is not taken for a goal that is met", async () => {
  const project = createProject(files);
  expect((await project.run("exit 1", ...goal, "--attempts", "1")).exitCode).toBe(2);
  await project.pawl("retry", "goal-1");
  const { exitCode, stderr } = await project.run(scores(1), ...goal, "--metric", "echo hi");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('not a number: "hi"')]);
  expect(states(await project.status())).toEqual(["goal-1 blocked"]);
});

test("flags that do not go together are refused", async () => {
  const project = createProject({ ...files, "empty.md": "\n", "plan.md": "- [ ] One\n" });
  const refusals = {
    "--goal nothing.md": "Cannot read the goal",
    "--goal empty.md": "empty.md: It holds no text",
    "plan.md --goal GOAL.md": "has no task list",
    "--oneshot --goal GOAL.md": "has no task list",
    "plan.md --metric true": "Only a goal run has a metric",
    "--goal GOAL.md --maximize": "no metric to maximize",
  };
  for (const [flags, cause] of Object.entries(refusals)) {
    const { exitCode, stderr } = await project.run("true", ...verify, ...flags.split(" "));
    expect([exitCode, stderr], flags).toEqual([64, expect.stringContaining(cause)]);
  }
});

test("a goal is set and followed in the dashboard", async () => {
  const host = createFolder();
  const agent = byAttempt({ "goal-1/1": scores(60), "goal-2/1": scores(25) }, complete);
  await addProject(host, "shop", { score: "100\n" }, { metric: "cat score" }, agent);
  const page = await openPage((await startServer(host)).printed.link);
  await page.getByRole("link", { name: "New run", exact: true }).click();
  await page.getByRole("textbox", { name: "Goal" }).fill("Make the score small.");
  await page.getByRole("button", { name: "Pursue the goal" }).click();

  await expectOn(page.getByText("the model's opinion")).toBeVisible();
  await expectOn(page.getByText("The metric stands at 25, from 100.")).toBeVisible();
  expect(host.prompt("goal-1")).toContain("Make the score small.");
  await expectOn(page.getByText("2 changes landed")).toBeVisible();
  await expectOn(page.getByText(/\d of \d done/)).toHaveCount(0);
  await expectUsable(page, "goal");
});
