import { expect, test } from "vitest";
import { fakeClaude } from "../support/programs.ts";
import { createFolder } from "../support/project.ts";
import { addProject, startServer } from "../support/server.ts";

test("a run's budget ends the planning of its spec too", async () => {
  const host = createFolder();
  // Its answer is no plan, so without a cap it would be asked three times.
  fakeClaude(host, "ok");
  await addProject(host, "app", {}, { agentCommand: undefined, agent: "claude" });
  const server = await startServer(host);

  const { id } = await server.client.startRun({
    project: "app",
    spec: "Store it",
    options: { maxTokens: 1 },
  });

  expect(await server.reaches(id, "stopped")).toMatchObject({ reason: "budget" });
  expect(host.calls()).toHaveLength(1);
});
