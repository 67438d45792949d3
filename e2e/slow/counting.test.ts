import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { startServer } from "../support/server.ts";

test("a skipped task is never counted as done, and a ticked one never as verified", async () => {
  const project = createProject({ "prd.json": planOf([{ passes: true }, {}, {}, {}]) });
  await project.run(doTask, ...verify, "--once");
  await project.pawl("skip", "T3");
  const count = (done: number) => `${done} of 4 tasks done (1 only ticked in the plan), 1 skipped`;

  const { stdout: preview } = await project.pawl("run", "--dry-run");
  expect(preview).toContain(count(2));
  expect(preview).toMatch(/T1 +ticked.*\n +T2 +done.*\n +T3 +skipped/);
  const { stderr } = await project.pawl("run");
  for (const done of [2, 3]) expect(stderr).toContain(count(done));

  expect((await project.pawl("status")).stdout).toMatch(/T1 +ticked.*\n +T2 +committed/);
  expect((await project.pawl("status", "--all")).stdout).toContain("3/4 (1 ticked), 1 skipped");
  expect((await project.pawl("show", "T1")).stdout).toMatch(/ticked .*not verified/);
  expect((await project.status()).tasks[0]).toMatchObject({ state: "committed", commit: null });

  const server = await startServer(project);
  const metrics = await (await server.call("GET", "/metrics")).text();
  for (const line of ['committed"} 2', 'ticked"} 1', 'skipped"} 1'])
    expect(metrics).toContain(`pawl_tasks{state="${line}`);
});
