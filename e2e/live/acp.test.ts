import { beforeAll, expect, onTestFinished, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { geminiEnvironment, installGemini } from "./support/gemini.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

let bin: string;
beforeAll(async () => {
  bin = await installGemini();
});

test("gemini --acp lands a task with the chosen model", { timeout: 300_000 }, async () => {
  const model = await startScriptedModel(({ turn }) =>
    turn === 0 ? { shell: doTask } : { text: "Done. <promise>COMPLETE</promise>" },
  );
  onTestFinished(() => model.close());
  const project = createProject({ "prd.json": planOf(1) });
  const home = project.env.HOME ?? "";
  Object.assign(project.env, geminiEnvironment({ bin, url: model.url, home }));

  const flags = ["--agent", "acp", "--model", "gemini-2.5-pro", ...verify];
  const { exitCode, stderr } = await project.pawl("run", ...flags, "--", "gemini", "--acp");

  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("T1\n");
  expect(new Set(model.requests.map((request) => request.model))).toEqual(
    new Set(["gemini-2.5-pro"]),
  );
  expect((await project.status()).usage).toMatchObject({ inputTokens: 200, cachedTokens: 2000 });
});
