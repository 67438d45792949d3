import fs from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { installTemporal } from "../../scripts/temporal.mjs";
import { byAttempt } from "../support/by-attempt.ts";
import { planOf } from "../support/project.ts";
import { startCluster } from "./support/cluster.ts";

beforeAll(installTemporal);

test("codemods and continued attempts run on a worker, and so do the checks of done and undo", async () => {
  const showsKept = `sh -c "$(sed -n 's/^Its change is kept: //p' "$PAWL_PROMPT_FILE")" > shown`;
  const script = byAttempt({
    "T2/1": "touch draft broken",
    "T2/2": `rm broken; ${showsKept}`,
    "T3/*": "touch three broken",
  });
  const config = {
    attempts: 2,
    onFailure: "continue",
    ladder: [
      { name: "test", run: 'echo "${WORKER:-server}" >> "$SCRATCH/checked-on"; test ! -e broken' },
    ],
  };
  const files = { "prd.json": planOf([{ codemod: 'echo "$WORKER" > modded' }, {}, {}]) };
  const cluster = await startCluster({ script, config, files }, "ash");
  const { project, server } = cluster;
  const id = await cluster.submit();
  await server.reaches(id, "blocked");
  expect(project.calls()).toEqual(["T2/1", "T2/2", "T3/1", "T3/2"]);
  expect([project.show("modded"), project.show("draft")]).toEqual(["ash\n", ""]);
  expect(project.show("shown")).toContain("diff --git a/draft");

  const { stdout: folder } = await project.exits(0, "open", "T3");
  fs.rmSync(`${folder}/broken`);
  await project.exits(0, "done", "T3");
  await server.reaches(id, "complete");
  expect(await server.client.undo(id, "T1", { skip: true })).toMatchObject({ result: "reverted" });
  expect(project.filesOn().filter((file) => ["three", "modded"].includes(file))).toEqual(["three"]);
  expect(new Set(project.lines("checked-on"))).toEqual(new Set(["ash"]));
});

test("a sample and a group retry run on a worker", async () => {
  const script = 'touch "$PAWL_TASK_ID"; grep -q Carefully "$PAWL_PROMPT_FILE" || touch broken';
  const cluster = await startCluster({ tasks: 3, script, config: { attempts: 1 } }, "ash");
  const { client, reaches } = cluster.server;
  const id = await cluster.submit({ sample: 2 });
  expect(await reaches(id, "stopped")).toMatchObject({ reason: "sampled" });
  const [group] = (await client.failures(id)).groups;
  await client.retryMany(id, { group: group!.id, text: "Carefully" });
  await client.resume(id, { keepGoing: true });
  const { tasks } = await reaches(id, "blocked");
  const landed = tasks.filter(({ state }) => state === "committed");
  expect(landed.map(({ id: task, worker }) => [task, worker])).toEqual(
    group!.tasks.map((task) => [task, "ash"]),
  );
  expect(landed).toHaveLength(2);
});
