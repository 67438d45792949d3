import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { codexEnvironment, installCodex } from "./support/codex.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

// A call is two requests. `context` is the size of one, as the program tells it.
const programs = [
  {
    agent: "claude",
    install: installClaude,
    environment: claudeEnvironment,
    sessions: ".claude/projects",
    call: { inputTokens: 600, cachedTokens: 2000, outputTokens: 100, costUsd: 0.0052 },
    context: 1301,
  },
  {
    agent: "codex",
    install: installCodex,
    environment: codexEnvironment,
    sessions: ".codex/sessions",
    call: { inputTokens: 200, cachedTokens: 2000, outputTokens: 100, costUsd: null },
    context: 1150,
  },
];

describe.for(programs)("$agent", ({ agent, install, environment, sessions, call, context }) => {
  async function useAgent(project: Project, shell = doTask) {
    const model = await startScriptedModel(({ turn }) =>
      turn % 2 === 0 ? { shell } : { text: "Done" },
    );
    onTestFinished(() => model.close());
    const home = project.env.HOME ?? "";
    Object.assign(project.env, environment({ bin: await install(), url: model.url, home }));
    const openings = () => model.requests.filter(({ turn }) => turn % 2 === 0);
    return {
      openings,
      /** For each call, how many came before it in its session. */
      depths: () => openings().map(({ turn }) => turn / 2),
      run: async (...args: string[]) => {
        const run = await project.pawl("run", "--agent", agent, "--notes", "engine", ...args);
        expect(run.exitCode, run.stderr).toBe(0);
        return run;
      },
    };
  }

  const usageOf = (calls: number) => ({
    inputTokens: call.inputTokens * calls,
    cachedTokens: call.cachedTokens * calls,
    outputTokens: call.outputTokens * calls,
    costUsd: call.costUsd && expect.closeTo(call.costUsd * calls, 6),
  });

  test("carries a session from task to task, and starts afresh after a failure", async () => {
    const project = createProject({ "prd.json": planOf(4) });
    const shell = `${doTask}; [ "$PAWL_TASK_ID/$PAWL_ATTEMPT" != T3/1 ] || touch broken`;
    const { run, depths, openings } = await useAgent(project, shell);
    await run("--batch", "9", ...verify);

    expect(project.landed()).toEqual(["T1", "T2", "T3", "T4"]);
    expect(project.show("T2.txt")).toBe("T2\n");
    expect(depths()).toEqual([0, 1, 2, 0, 1]);
    const [, second, , retry] = openings().map(({ body }) => JSON.stringify(body));
    expect(second).toMatch(/Write file 1.*Your work on T1 has passed.*Write file 2/);
    expect(retry).not.toContain("Your work on");
    expect((await project.status()).usage).toMatchObject(usageOf(5));
  });

  test.for([
    [context, [0, 1]],
    [context - 1, [0, 0]],
  ] as const)("obeys a batchContext of %i", async ([batchContext, expected]) => {
    const config = JSON.stringify({ batch: 9, batchContext });
    const project = createProject({ "prd.json": planOf(2), "pawl.config.json": config });
    const { run, depths } = await useAgent(project);
    await run(...verify);
    expect(depths()).toEqual(expected);
  });

  test("a session that is gone costs no attempt", async () => {
    const project = createProject({ "prd.json": planOf(2) });
    const { run, depths } = await useAgent(project);
    const forget = `rm -rf "$SCRATCH/user/${sessions}"`;
    const { stderr } = await run("--batch", "2", "--attempts", "1", "--verify", forget);

    expect(stderr).toContain("T2: the session could not be resumed");
    expect(depths()).toEqual([0, 0]);
    expect((await project.status()).usage).toMatchObject(usageOf(2));
  });

  test("keeps no session without --batch", async () => {
    const project = createProject({ "prd.json": planOf(1) });
    await (await useAgent(project)).run(...verify);
    const folder = path.join(project.env.HOME ?? "", sessions);
    const files = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
    expect(files.filter((file) => String(file).endsWith(".jsonl"))).toEqual([]);
  });

  test("resumes inside Pawl's sandbox", async () => {
    const project = createExposedProject({ "prd.json": planOf(2) });
    const { run, depths } = await useAgent(project);
    project.env.PATH = [...(await installSandboxTools()), project.env.PATH].join(path.delimiter);
    await run("--batch", "2", "--sandbox", ...verify);

    expect(project.show("T2.txt")).toBe("T2\n");
    expect(depths()).toEqual([0, 1]);
    expect((await project.status()).usage).toMatchObject(usageOf(2));
  });
});
