import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { moveToContainer } from "../support/container.ts";
import { createGate, until } from "../support/gate.ts";
import { createProject } from "../support/project.ts";

test("a lock under another host name is kept while its holder lives, even frozen, and no longer", async () => {
  const project = createProject();
  const gate = createGate(project);
  const climbs = (run: string) =>
    project.write({
      "pawl.config.json": JSON.stringify({ ladder: [{ name: "db", run, lock: "db" }] }),
    });
  climbs(gate.wait);
  moveToContainer(project, "old-container");
  const holder = project.pawl("verify");
  await gate.reached();
  holder.kill("SIGSTOP");

  climbs('echo ran >> "$SCRATCH/rungs"');
  moveToContainer(project, "new-container");
  const waiter = project.pawl("verify");
  let said = "";
  waiter.stderr.on("data", (chunk) => (said += chunk));
  try {
    await until(() => said.includes("waits its turn"));
    expect(project.lines("rungs")).toEqual([]);
  } finally {
    holder.kill("SIGKILL");
  }

  await until(() => project.lines("rungs").length > 0);
  expect((await waiter).exitCode).toBe(0);
  expect(fs.readdirSync(path.join(project.home, "holders"))).toEqual([]);
});
