import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createProject, doTask, planOf, Project, verify } from "../support/project.ts";
import { ends, standIn } from "../support/stand-in.ts";

test("lessons reach later prompts and can be edited, and a long plan's status is a summary with an estimate", async () => {
  const project = createProject({
    "prd.json": planOf(60),
    "pawl.config.json": '{"progressLog": false}',
  });
  standIn(project, { "*:T1/1": `${doTask}; ${ends.finished("Learned: dates are in UTC.")}` });
  await project.pawl("run", "-n", "2", ...verify);
  expect(project.read("../work-prompt")).toContain(
    "# Lessons from earlier tasks\n\n- dates are in UTC.",
  );
  expect((await project.pawl("lessons")).stdout).toBe("- dates are in UTC.");

  project.env.EDITOR = "echo '- Use tabs.' >";
  await project.pawl("lessons", "--edit");
  await project.pawl("run", "--once");
  expect(project.read("../work-prompt")).toContain(
    "# Lessons from earlier tasks\n\n- Use tabs.\n\n#",
  );

  const { stdout } = await project.pawl("status");
  expect(stdout).toMatch(/About .* and \$57.00 to go[^]*57 pending, 3 committed/);
  expect(stdout).not.toContain("T60");
  expect((await project.pawl("status", "--tasks")).stdout).toContain("T60");
  expect((await project.status()).estimate.remainingMs).toBeGreaterThan(0);
});

test("retention removes the logs and refs of settled tasks, and of no others", async () => {
  const project = createProject({
    "prd.json": planOf(2),
    "pawl.config.json": '{"retention": "14d"}',
  });
  const agent = `${doTask}; [ $PAWL_TASK_ID = T1 ] || touch broken`;
  await project.run(agent, "--attempts", "1", ...verify);
  const { id } = await project.status();
  const kept = () =>
    [
      project.git("for-each-ref", "refs/pawl"),
      fs.readdirSync(`${project.home}/runs/${id}`).join(),
    ].map((text) => text.match(/t\d(?=-)/g));
  expect(kept()).toEqual(Array(2).fill(["t1", "t2"]));

  project.write({ "pawl.config.json": '{"retention": "0.01s"}' });
  await project.run(agent);
  expect(kept()).toEqual(Array(2).fill(["t2"]));
  expect((await project.pawl("diff", "T1")).stdout).toContain("+T1");
});

test("old logs, refs and worktrees go by themselves, but no work that has not landed", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const agent = `${doTask}; [ $PAWL_TASK_ID = T1 ] || touch broken`;
  await project.run(agent, "--attempts", "1", "--keep-going", ...verify);
  await project.exits(0, "skip", "T3");
  const { id } = await project.status();
  const [pool] = fs.readdirSync(`${project.home}/worktrees`);
  const kept = () => [
    project.git("for-each-ref", "refs/pawl").match(/t\d(?=-)/g),
    fs
      .readdirSync(`${project.home}/runs/${id}`)
      .join()
      .match(/t\d(?=-)/g),
    fs.existsSync(`${project.home}/worktrees/${pool}`),
  ];
  const other = new Project(project.scratch, "other");
  other.git("init", "-q", "-b", "main");
  const runOtherAfter = async (days: number, plan: string) => {
    const earlier = `set updated_at = updated_at - ${days * 86_400_000}`;
    inDatabase(project, (database) =>
      database.exec(`update runs ${earlier}; update tasks ${earlier}`),
    );
    fs.rmSync(`${project.home}/tidied`, { force: true });
    other.commit({ [plan]: planOf([{ title: plan }]) });
    expect((await other.run(agent, plan, ...verify)).exitCode).toBe(0);
  };

  await runOtherAfter(13, "a.json");
  expect(kept()).toEqual([["t1", "t2", "t3"], ["t1", "t2", "t3"], true]);
  await runOtherAfter(2, "b.json");
  expect(kept()).toEqual([["t2", "t3"], ["t2", "t3"], false]);
  await project.exits(0, "retry", "T2", "--from", "1");
  expect((await project.run("rm broken")).exitCode).toBe(0);
  expect(project.show("T2.txt")).toBe("T2\n");
});

/** Ages every run by 15 days, and has a run of another project tidy up. */
async function tidyLater(project: Project) {
  const earlier = `set updated_at = updated_at - ${15 * 86_400_000}`;
  inDatabase(project, (database) =>
    database.exec(`update runs ${earlier}; update tasks ${earlier}`),
  );
  const other = new Project(project.scratch, "other");
  other.git("init", "-q", "-b", "main");
  other.commit({ "prd.json": planOf(1) });
  expect((await other.run(doTask, ...verify)).exitCode).toBe(0);
}

/** An attempt has written work.txt when Pawl is killed. It began on a commit that no ref names. */
async function killedAttempt(text = "precious") {
  const project = createProject();
  project.write({ "prd.json": planOf(1) });
  project.env.API_KEY = "zq8Hk2Lm9XvB4nR7tYw3Ps6D";
  const run = project.run(
    `echo ${text} > work.txt; echo > "$SCRATCH/written"; sleep 600`,
    ...verify,
  );
  await vi.waitUntil(() => fs.existsSync(`${project.scratch}/written`), { timeout: 60_000 });
  run.kill("SIGKILL");
  await run;
  const saved = () => project.git("for-each-ref", "--format=%(refname)", "refs/pawl/*/t1*/1");
  return { project, saved };
}

test.each([
  ["git has collected its garbage", (project) => project.git("gc", "-q", "--prune=now")],
  ["the drafts are lost", (project) => fs.rmSync(`${project.home}/drafts`, { recursive: true })],
])("tidying saves a killed attempt's work, also when %s", async (_, lose) => {
  const { project, saved } = await killedAttempt();
  lose(project);
  await tidyLater(project);
  expect(project.git("diff", "--name-only", `${saved()}^`, saved())).toBe("work.txt");
  expect(project.show("work.txt", saved())).toBe("precious\n");
});

test("tidying keeps a killed attempt's files if the project has lost the commit that it began on", async () => {
  const { project } = await killedAttempt();
  const { id } = await project.status();
  project.git("commit", "-q", "--amend", "-m", "Another start");
  project.git("branch", "-D", "pawl/prd");
  project.git("reflog", "expire", "--expire=now", "--all");
  project.git("gc", "-q", "--prune=now");
  fs.rmSync(`${project.home}/drafts`, { recursive: true });
  await tidyLater(project);
  const [task] = fs
    .readdirSync(`${project.home}/runs/${id}`)
    .filter((name) => name.startsWith("t1-"));
  expect(project.read(`${project.home}/runs/${id}/${task}/1/worktree/work.txt`)).toBe("precious\n");
});

test("a change that tidying has saved is not shown before it is searched for secrets", async () => {
  const { project, saved } = await killedAttempt("key=$API_KEY");
  await tidyLater(project);
  expect(project.show("work.txt", saved())).toContain(project.env.API_KEY);
  for (const command of ["show", "diff"]) {
    const { stdout } = await project.exits(0, command, "T1");
    expect(stdout).toContain(`git show ${project.git("rev-parse", saved())}`);
    expect(stdout).not.toContain(project.env.API_KEY);
  }
});

test.each(["its options", "the main checkout"])(
  "tidying holds to a retention that a run has from %s",
  async (source) => {
    const project = createProject({ "prd.json": planOf(1) });
    await project.run(doTask, ...verify);
    const { id } = await project.status();
    const retention = '{"retention": "3650d"}';
    if (source === "the main checkout") project.write({ "pawl.config.json": retention });
    const change = source === "its options" ? `flags = '${retention}'` : "checkout = '/removed'";
    inDatabase(project, (database) => database.exec(`update runs set ${change}`));
    await tidyLater(project);
    expect(project.git("for-each-ref", `refs/pawl/${id}`)).toContain("/t1-");
  },
);

test("a run's commits are packed, so that each does not cost a whole copy of the plan", async () => {
  const tasks = Array.from({ length: 300 }, () => ({ description: randomUUID() + randomUUID() }));
  const project = createProject({ "prd.json": planOf(tasks) });
  await project.run(doTask, "-n", "6", ...verify);
  const plans = project.git("rev-list", "main..pawl/prd").split("\n");
  const sizes = plans.map((commit) => {
    const options = { cwd: project.dir, input: `${commit}:prd.json`, encoding: "utf8" } as const;
    return Number(execFileSync("git", ["cat-file", "--batch-check=%(objectsize:disk)"], options));
  });
  expect(sizes.filter((size) => size < 200)).toHaveLength(5);
  expect(project.git("fsck", "--no-dangling")).toBe("");
});
