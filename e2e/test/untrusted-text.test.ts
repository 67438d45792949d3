import fs from "node:fs";
import { expect, test } from "vitest";
import { createProject, planOf, verify } from "../support/project.ts";

test("task text reaches no shell, ref name, path or trailer", async () => {
  const shell =
    '$(touch "$SCRATCH/escaped") `touch "$SCRATCH/escaped"` \'; touch "$SCRATCH/escaped"';
  const ids = ["../../../../escaped", "--force a..b.lock ~^:?*[", shell];
  const title = `${shell}\n\nPawl-Task: forged {{ladder}}`;
  const project = createProject({ "prd.json": planOf(ids.map((id) => ({ id, title }))) });
  const agent = ["--agent-command", "echo work >> work.txt"];
  const { exitCode, stderr } = await project.pawl("run", ...agent, ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(ids);
  const everything = fs.readdirSync(project.scratch, { recursive: true, encoding: "utf8" });
  expect(everything.filter((file) => /(^|\/)escaped$/.test(file))).toEqual([]);
  expect((await project.pawl("diff", "--", ids[1])).stdout).toContain("+work");
});

test("control characters from a plan, an agent or a rung never reach the terminal", async () => {
  const controls = "\u001B]0;title\u0007\u001B[2J\u009B31m\b\r\0";
  const project = createProject({
    "prd.json": planOf([{ title: `Red${controls}alert`, description: controls }]),
    noise: `Loud${controls}noise`,
  });
  const agent = `cat noise; cat noise >&2; touch broken
    [ $PAWL_ATTEMPT = 1 ] || { printf '\\n<promise>BLOCKED:'; cat noise; echo '</promise>'; }`;
  const rung = ["--verify", "cat noise; test ! -e broken"];
  const results = [
    await project.run(agent, ...rung, "--dry-run"),
    await project.run(agent, ...rung),
  ];
  expect(results[1].exitCode, results[1].stderr).toBe(2);
  for (const command of ["status", "tasks", "logs"]) {
    results.push(await project.pawl(command), await project.pawl(command, "--json"));
  }
  for (const { stdout, stderr } of results) {
    expect(stdout + stderr).toMatch(/alert|noise/);
    expect(stdout + stderr).not.toMatch(/(?![\n\t])\p{Cc}/u);
  }
  const committed =
    project.git("log", "--format=%B", "pawl/prd") + project.show("agent-progress.txt");
  expect(committed).not.toMatch(/(?![\n\t])\p{Cc}/u);
});
