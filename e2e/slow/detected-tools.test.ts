import { expect, test } from "vitest";
import { agentWriting, createWebApp } from "../support/web-app.ts";

// One green pass of five real tools. `live/web-app.test.ts` has each of them fail.
test("with the detected fix, whitespace costs no attempt", { timeout: 400_000 }, async () => {
  const project = await createWebApp();
  const agent = agentWriting(project, [{ "src/tax.js": "export   const tax=2" }]);
  const run = await project.run(agent, "--attempts", "1");
  expect(run.exitCode, run.stdout + run.stderr).toBe(0);
  expect(project.show("src/tax.js")).toBe("export const tax = 2;\n");
});
