import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject } from "../support/project.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { startScriptedModel, type Step } from "./support/scripted-model.ts";

const use = (tool: string, input: object): Step => ({ tool: `mcp__pawl__${tool}`, input });
const tasks = [{ id: "greet", title: "Write the greeting" }];

test("Claude Code starts a run through `pawl mcp`, and a later chat reads its result", async () => {
  const bin = await installClaude();
  const ladder = [{ name: "test", run: 'env > "$SCRATCH/env"; test ! -e broken' }];
  const project = createProject({ "pawl.config.json": JSON.stringify({ ladder }) });
  const gate = createGate(project);
  const scripts: Record<string, Step[]> = {
    "Hand it to Pawl": [use("check_plan", { tasks }), use("start_run", { tasks })],
    "How did it go": [use("get_status", { wait: 50 }), use("get_diff", {})],
    // The run's own agent gets the user's servers, and so this one too.
    "Write the greeting": [
      use("start_run", { tasks: [{ title: "Pass it on" }] }),
      { shell: `${gate.wait}; echo Hello there > greeting.txt` },
    ],
  };
  const model = await startScriptedModel(({ prompt, turn }) => {
    const [, steps] = Object.entries(scripts).find(([words]) => prompt.includes(words)) ?? [];
    return steps?.[turn] ?? { text: "Done." };
  });
  onTestFinished(() => model.close());
  const heard = (words: string) =>
    JSON.stringify(model.requests.findLast(({ prompt }) => prompt.includes(words))?.body);
  Object.assign(
    project.env,
    claudeEnvironment({ bin, url: model.url, home: project.env.HOME ?? "" }),
  );
  project.write({
    "../user/.claude/settings.json": JSON.stringify({ permissions: { allow: ["mcp__pawl"] } }),
  });
  const claude = execa({ cwd: project.dir, env: project.env, extendEnv: false, stdin: "ignore" });
  await claude`claude mcp add pawl -- ${project.program} mcp`;

  await claude`claude -p ${"Hand it to Pawl."}`;
  expect(heard("Hand it to Pawl")).toContain("Started in a process of its own.");

  await gate.reached();
  expect(heard("Write the greeting")).toContain("may not start or steer runs");
  gate.open();
  await claude`claude -p ${"How did it go?"}`;
  expect(heard("How did it go")).toContain("1 of 1 task done");
  expect(heard("How did it go")).toContain("+Hello there");
  expect(JSON.parse((await project.pawl("status", "--all", "--json")).stdout)).toHaveLength(1);
  const inherited = project.lines("env").map((line) => line.split("=")[0] ?? "");
  expect(
    inherited.filter((name) => /^(CLAUDE|AI_AGENT)/.test(name) && !(name in project.env)),
  ).toEqual([]);
});
