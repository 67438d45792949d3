import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test.each([1, 3])(
  "--sample, %i wide, runs tasks from all over the plan, and forecasts the rest",
  async (width) => {
    const project = createProject({ "prd.json": planOf(30) });
    const agent = `${doTask}; [ \${PAWL_TASK_ID#T} -le 20 ] || touch broken`;
    const { exitCode, stderr } = await project.run(
      agent,
      ...verify,
      "--sample",
      "3",
      "--attempts",
      "1",
      "-p",
      `${width}`,
    );
    expect(exitCode, stderr).toBe(1);
    const thirds = project.calls().map((call) => Math.ceil(parseInt(call.slice(1)) / 10));
    expect(thirds.sort((a, b) => a - b)).toEqual([1, 2, 3]);
    expect(stderr).toMatch(/2 of 3[^]*27/);
    expect(await project.status()).toMatchObject({ state: "stopped", reason: "sampled" });

    await project.exits(1, "run", "--keep-going", "-n", "4");
    expect(project.calls()).toHaveLength(7);
    expect((await project.status()).sample).toBeNull();
  },
);

test("--only runs the named tasks, and refuses one that cannot start", async () => {
  const project = createProject({ "prd.json": planOf([{}, {}, { dependsOn: ["T1"] }]) });
  expect((await project.run(doTask, ...verify, "--only", "T9")).stderr).toContain(
    'There is no task "T9"',
  );
  expect((await project.run(doTask, ...verify, "--only", "T3")).stderr).toContain(
    "T3 waits for T1",
  );
  expect((await project.run(doTask, ...verify, "--only", "T3", "--only", "T1")).exitCode).toBe(1);
  expect(project.landed()).toEqual(["T1", "T3"]);
  await project.exits(0, "run", "--only", "T2");
});

test("failures are grouped by cause, and a group is retried with one hint", async () => {
  const project = createProject({ "prd.json": planOf(4) });
  const breaks = (error: string) =>
    `grep -q "Import it" "$PAWL_PROMPT_FILE" || echo "src/$PAWL_TASK_ID.ts($$,1): error ${error}" > broken`;
  const agent = `${doTask}; ${byAttempt({ "T2/*": breaks("TS2322: Type 'a' is not assignable.") }, breaks("TS2304: Cannot find name 'x$$'."))}`;
  await project.run(
    agent,
    "--verify",
    "! cat broken 2>/dev/null",
    "--attempts",
    "1",
    "--sample",
    "4",
  );
  const { groups } = JSON.parse((await project.exits(0, "failures", "--json")).stdout);
  expect(groups.map(({ tasks }: any) => tasks)).toEqual([["T1", "T3", "T4"], ["T2"]]);
  expect((await project.exits(0, "failures")).stdout).toContain("TS2304");
  expect((await project.exits(64, "retry", "--group", "nope")).stderr).toContain(groups[0].id);
  expect((await project.exits(64, "retry")).stderr).toContain("No task is named");

  await project.exits(0, "retry", "--group", groups[0].id, "Import", "it");
  await project.exits(2, "run", "--keep-going");
  expect(project.landed()).toEqual(["T1", "T3", "T4"]);
  await project.exits(0, "retry", "--all", "Import it");
  await project.exits(0, "resume");
  expect((await project.exits(64, "retry", "--all")).stderr).toContain("has no blocked task");
});

test("a sample that is smaller than was asked for says why", async () => {
  const project = createProject({ "prd.json": planOf([{}, {}, { dependsOn: ["T1"] }]) });
  const said = async (size: string) =>
    (await project.run(doTask, ...verify, "--dry-run", "--sample", size)).stderr;
  expect(await said("3")).toContain("The sample has 2 of the 3 tasks");
  expect(await said("2")).not.toContain("The sample has");
});
