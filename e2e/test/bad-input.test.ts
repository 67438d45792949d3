import { expect, test } from "vitest";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";

/** A cause and a cure, with no stack trace. */
function expectRefusal(result, exitCode: number, message: RegExp) {
  expect(result.stderr).toMatch(message);
  expect(result.stderr).toMatch(/^pawl: .+(\n.+){1,4}$/);
  expect(result.stderr).not.toMatch(/^\s+at |internal error/m);
  expect(result).toMatchObject({ exitCode, stdout: "" });
}

const plan = { "prd.json": planOf(1) };
const config = (text: string) => ({ ...plan, "pawl.config.json": text });

test.each([
  ["no plan", {}, [], /no plan[^]*pawl run PLAN/],
  ["a missing plan", plan, ["other.json"], /other\.json.*no such file/],
  ["broken JSON", { "prd.json": '{"tasks": [\n  {"title" "A"}]}' }, [], /line 2, column 12/],
  [
    "a cycle",
    { "prd.json": planOf([{ dependsOn: ["T2"] }, { dependsOn: ["T1"] }]) },
    [],
    /T1.*T2.*T1/,
  ],
  ["an unknown dependency", { "prd.json": planOf([{ dependsOn: ["T9"] }]) }, [], /T1.*T9/],
  ["an unknown flag", plan, ["--atempts", "2"], /--atempts[^]*--attempts/],
  ["a bad duration", plan, ["--time-box", "soon"], /--time-box/],
  ["a bad branch name", plan, ["--branch", "a..b"], /a\.\.b[^]*--branch/],
  ["an unknown base", plan, ["--base", "nowhere"], /nowhere[^]*--base/],
  ["an unknown key", config('{"atempts": 2}'), [], /pawl\.config\.json[^]*atempts[^]*attempts/],
  ["a bad value", config('{"attempts": "many"}'), [], /pawl\.config\.json[^]*attempts/],
])("%s is exit 64", async (_, files, args, message) => {
  const project = createProject(files);
  expectRefusal(await project.run(doTask, ...verify, ...args), 64, message);
  expect(project.calls()).toEqual([]);
  expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
});

test("a folder that is no repository is exit 4", async () => {
  const folder = createFolder();
  folder.write(plan);
  expectRefusal(await folder.run(doTask, ...verify), 4, /not a git repository[^]*git init/);
});

test("a missing agent is exit 4, and an unknown one 64", async () => {
  const project = createProject(plan);
  const run = (...args: string[]) => project.pawl("run", ...verify, ...args);
  expectRefusal(await run(), 4, /claude[^]*install/i);
  expectRefusal(await run("--agent-command", "no-such-agent -p"), 4, /no-such-agent/);
  expectRefusal(await run("--agent", "cluade"), 64, /cluade[^]*claude/);
  expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
});
