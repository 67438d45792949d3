import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

/** A live run that waits in the agent of T1, and again in that of T2. */
async function liveRun(tasks: number, files: Record<string, string> = {}) {
  const project = createProject({ "prd.json": planOf(tasks), ...files });
  const [first, second] = [createGate(project, "first"), createGate(project, "second")];
  const agent = `case $PAWL_TASK_ID in T1) ${first.wait};; T2) ${second.wait};; esac; ${doTask}`;
  const run = project.run(agent, ...verify);
  await first.reached();
  const finish = async () => {
    first.open();
    second.open();
    const { exitCode, stderr } = await run;
    expect(exitCode, stderr).toBe(0);
    return stderr;
  };
  return { project, first, second, run, finish };
}

test("tasks that are added, changed and dropped count from the next attempt", async () => {
  const { project, finish } = await liveRun(3);
  const { tasks } = JSON.parse(planOf([{}, { description: "In capitals" }, {}, {}]));
  project.write({ "prd.json": JSON.stringify({ tasks: tasks.toSpliced(2, 1) }) });
  expect(await finish()).toContain("T3 is no longer in the plan");
  expect(project.landed()).toEqual(["T1", "T2", "T4"]);
  expect(project.prompt("T2")).toContain("In capitals");
  expect(JSON.parse(project.show("prd.json")).tasks).toMatchObject(
    ["T1", "T2", "T4"].map((id) => ({ id, passes: true })),
  );
});

test("a task that is added during the last attempt is done too", async () => {
  const { project, finish } = await liveRun(1);
  project.write({ "prd.json": planOf(2) });
  await finish();
  expect(project.landed()).toEqual(["T1", "T2"]);
});

test("a half-saved plan is waited out with a warning", async () => {
  const { project, first, run, finish } = await liveRun(2);
  let said = "";
  run.stderr.on("data", (chunk) => (said += chunk));
  project.write({ "prd.json": planOf(3).slice(0, 90) });
  first.open();
  await until(() => /warning: .*prd\.json/.test(said));
  project.write({ "prd.json": planOf(3) });
  await finish();
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
  expect(JSON.parse(project.show("prd.json", "pawl/prd~2")).tasks[0].passes).toBe(true);
});

test("edits do not count while the checkout is on another branch", async () => {
  const { project, first, second, finish } = await liveRun(2);
  project.git("switch", "-q", "-c", "other");
  project.commit({ "prd.json": planOf(1), ".agent/STEERING.md": "Meant for elsewhere" });
  first.open();
  await second.reached();
  expect(project.prompt("T2")).not.toContain("Meant for elsewhere");

  project.git("switch", "-q", "main");
  project.write({ "prd.json": planOf(3) });
  await finish();
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});

test("each attempt gets .agent/STEERING.md as it is in the checkout", async () => {
  const { project, first, second, finish } = await liveRun(3, { ".agent/STEERING.md": "Go slow" });
  project.write({ ".agent/STEERING.md": "Go fast" });
  first.open();
  await second.reached();
  project.write({ ".agent/STEERING.md": "" });
  await finish();
  const told = ["T1", "T2", "T3"].map((id) => project.prompt(id).match(/Go (slow|fast)/g));
  expect(told).toEqual([["Go slow"], ["Go fast"], null]);
});

const anotherPlan = planOf([{ title: "Paint the shed" }, { title: "Feed the cat" }]);

test("another plan in the file stops the live run, and is then a run of its own", async () => {
  const { project, first, second, run } = await liveRun(3);
  first.open();
  await second.reached();
  project.write({ "prd.json": anotherPlan });
  second.open();
  expect((await run).exitCode).toBe(1);
  expect(await project.status()).toMatchObject({ state: "stopped", reason: "plan-replaced" });
  expect(project.show("prd.json")).not.toContain("Paint the shed");

  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect(project.landed("pawl/prd-2")).toEqual(["T1", "T2"]);
});

test.each([
  ["kept", []],
  ["deleted", ["pawl/prd"]],
])("a new plan after a squash merge is a new run, with the old branch %s", async (_how, gone) => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify);
  const old = await project.status();
  project.git("merge", "-q", "--squash", "pawl/prd");
  project.git("commit", "-q", "--no-edit");
  for (const branch of gone) project.git("branch", "-q", "-D", branch);
  project.write({ "prd.json": anotherPlan });

  expect((await project.run('echo again >> "$PAWL_TASK_ID.txt"', ...verify)).exitCode).toBe(0);
  const { id, branch } = await project.status();
  expect(id).not.toBe(old.id);
  expect(project.landed(`main..${branch}`)).toEqual(["T1", "T2"]);
  expect(project.show("T2.txt", branch)).toBe("T2\nagain\n");
});
