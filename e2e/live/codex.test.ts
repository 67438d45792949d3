import path from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";
import { codexEnvironment, installCodex } from "./support/codex.ts";
import { createExposedProject, installSandboxTools } from "./support/sandbox.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

let bin: string;
beforeAll(async () => {
  bin = await installCodex();
});

async function useCodex(project: Project, script: Parameters<typeof startScriptedModel>[0]) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  const home = project.env.HOME ?? "";
  Object.assign(project.env, codexEnvironment({ bin, url: model.url, home }));
  return model;
}

// The two models are offered different tools.
test.each([
  ["its default model", []],
  ["gpt-5.5", ["--model", "gpt-5.5"]],
  ["its own sandbox", ["--", "--sandbox", "workspace-write"]],
])("Codex lands a task with %s", async (_, args) => {
  const project = createProject({ "prd.json": planOf(1) });
  await useCodex(project, ({ turn }) => (turn === 0 ? { shell: doTask } : { text: "Done" }));

  const { exitCode, stderr } = await project.pawl("run", "--agent", "codex", ...verify, ...args);
  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("T1\n");
  expect((await project.status()).usage).toMatchObject({
    inputTokens: 200,
    cachedTokens: 2000,
    outputTokens: 100,
    costUsd: null,
  });
});

test("as a reviewer it can read, but not write", async () => {
  const project = createProject({ "prd.json": planOf(1), "word.txt": "xylophone\n" });
  const model = await useCodex(project, ({ turn }) =>
    turn === 0
      ? { shell: 'cat word.txt; echo written > "$SCRATCH/by-reviewer"' }
      : { text: "<promise>APPROVE</promise>" },
  );

  const { exitCode, stderr } = await project.run(doTask, "--review", "codex", ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain("xylophone");
  expect(project.lines("by-reviewer")).toEqual([]);
});

test("inside Pawl's sandbox it does the work, and can read as a reviewer", async () => {
  const project = createExposedProject({ "prd.json": planOf(1), "word.txt": "xylophone\n" });
  const model = await useCodex(project, ({ prompt, turn }) => {
    const isReview = prompt.includes("<promise>APPROVE</promise>");
    if (turn === 0) return { shell: isReview ? "cat word.txt" : doTask };
    return { text: isReview ? "<promise>APPROVE</promise>" : "Done" };
  });
  project.env.PATH = [...(await installSandboxTools()), project.env.PATH].join(path.delimiter);

  const args = ["--agent", "codex", "--review", "codex", "--sandbox", ...verify];
  const { exitCode, stderr } = await project.pawl("run", ...args);
  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("T1\n");
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain("xylophone");
});
