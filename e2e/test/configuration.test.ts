import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("a flag beats the project's file, which beats the user's", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({
    "../user/.config/pawl/config.json": JSON.stringify({
      agentCommand: "echo user",
      branch: "user",
      maxIterations: 1,
    }),
    "pawl.config.json": '// Not committed.\n{"branch": "project", "maxIterations": 2,}',
  });
  const { stdout } = await project.pawl("run", ...verify, "-n", "3", "--dry-run", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    agent: "echo user",
    branch: "project",
    maxIterations: 3,
  });
});

test("an agent cannot loosen the ladder by editing the configuration", async () => {
  // The guard would reject the edit. Without it, the edit lands and still has no effect.
  const ladderOf = (run: string) =>
    JSON.stringify({ guard: "off", ladder: [{ name: "check", run }] });
  const project = createProject({
    "prd.json": planOf(2),
    "pawl.config.json": ladderOf("test ! -e T2.txt"),
  });
  const agent = `${doTask}; echo '${ladderOf("true")}' > pawl.config.json`;
  expect((await project.run(agent, "--attempts", "1")).exitCode).toBe(2);
  expect(project.landed()).toEqual(["T1"]);
});
