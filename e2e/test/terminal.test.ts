import { execa } from "execa";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { cli, createProject, doTask, planOf } from "../support/project.ts";

// `script` lends a terminal, and only the Linux one takes these arguments.
test.runIf(process.platform === "linux")("a terminal gets a live view", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const agent = project.agent(`${doTask}; [ $PAWL_TASK_ID = T1 ] || { ${gate.wait}; }`);
  const command = `stty cols 100 rows 30; node "${cli}" run --verify true --agent-command '${agent}'`;
  const run = execa("script", ["-qec", command, "/dev/null"], {
    cwd: project.dir,
    env: { ...project.env, TERM: "xterm" },
    extendEnv: false,
  });
  let screen = "";
  run.stdout.on("data", (chunk) => (screen += chunk));

  await until(() => screen.includes("1/2") && screen.includes("Write file 2"));
  expect(screen).toContain("\u001B[");
  expect(screen).toMatch(/█.*░.*1\/2.*\ds/);
  gate.open();
  expect((await run).stdout).toMatch(/Complete\.[^]*pawl merge/);
});
