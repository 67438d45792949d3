import fs from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { recorded, relocate } from "../released/relocate.ts";
import { inDatabase } from "../support/database.ts";
import { createFolder, doTask } from "../support/project.ts";
import { startServer } from "../support/server.ts";

const fixtures = path.resolve(import.meta.dirname, "../released/fixtures");

function restore(version: string) {
  const [project, fixture] = [createFolder(), path.join(fixtures, version)];
  project.git("init", "-q", "-b", "unborn");
  project.git("fetch", "-q", path.join(fixture, "project.bundle"), "refs/*:refs/*");
  project.git("checkout", "-q", "main");
  fs.cpSync(path.join(fixture, "home"), project.home, { recursive: true });
  relocate(project.home, recorded, { folder: project.scratch, host: hostname() });
  const text = fs.readFileSync(path.join(fixture, "runs.json"), "utf8");
  return { project, runs: JSON.parse(text.replaceAll(recorded.folder, project.scratch)) };
}

test.for(fs.readdirSync(fixtures))(
  "what version %s stored opens whole, and each of its runs can be finished",
  { timeout: 400_000 },
  async (version) => {
    const { project, runs } = restore(version);
    const states = inDatabase(project, (db) =>
      db.prepare("SELECT DISTINCT state FROM runs ORDER BY 1").pluck().all(),
    );
    expect(states).toEqual([
      "blocked",
      "cancelled",
      "complete",
      "paused",
      "queued",
      "running",
      "stopped",
      "waiting",
    ]);
    const idOf = (plan: string) => runs.find((run) => run.plan === plan).id;
    const json = async (...args: string[]) =>
      JSON.parse((await project.pawl(...args, "--json")).stdout);

    expect(await json("status", "--all")).toMatchObject(runs);
    expect(await json("token", "list")).toMatchObject([{ name: "ci", project: "app" }]);
    expect((await json("show", "T2", "--run", idOf("exhausted.json"))).history).toMatchObject([
      { diff: { files: ["T2.txt", "broken"] }, rungs: [{ passed: false }] },
      { note: expect.stringContaining("test") },
    ]);

    project.agent(
      `echo "$PAWL_RUN_ID $PAWL_TASK_ID $PAWL_ROLE" >> "$SCRATCH/paid"
    if [ "$PAWL_RUN_ID" = ${idOf("goal.md")} ]; then echo "<promise>COMPLETE</promise>"; else ${doTask}; fi`,
    );
    const server = await startServer(project);
    const inline = runs.find((run) => run.tasks[0].title === "Sent inline");
    const again = await server.client.startRun(
      { project: "app", tasks: [{ id: "T1", title: "Sent inline" }] },
      "a-key",
    );
    expect(again.id).toBe(inline.id);
    const served = [inline.id, idOf("queued.json")];
    await project.pawl("answer", "T2", "That one", "--run", idOf("decision.json"));
    await project.pawl("retry", "T2", "--run", idOf("exhausted.json"));

    for (const { id, plan, branch, mode, tasks } of runs) {
      if (served.includes(id)) await server.reaches(id, "complete");
      else await project.exits(0, "resume", "--run", id);
      const wanted = tasks.filter(
        ({ state }) => state === "committed" || (mode === "plan" && state !== "skipped"),
      );
      expect(project.landed(branch), plan).toEqual(wanted.map((task) => task.id));
      expect(project.filesOn(branch), plan).not.toContain("broken");
    }
    expect(project.lines("paid")).not.toContain(`${idOf("verifying.json")} T2 work`);
    expect(project.lines("paid")).toContain(`${idOf("working.json")} T2 work`);
  },
);
