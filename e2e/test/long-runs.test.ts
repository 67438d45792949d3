import fs from "node:fs";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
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
