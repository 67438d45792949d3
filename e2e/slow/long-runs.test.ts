import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { expect, test } from "vitest";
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
