import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { until } from "../support/gate.ts";
import { createFolder, doTask, type Project } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

/** A case of the planner's script. */
function planOfSpec(word: string) {
  const task = {
    id: "A",
    title: `Use ${word}`,
    acceptanceCriteria: ["It is there"],
    verify: ["test -e A.txt"],
  };
  return `*${word}*) echo '${JSON.stringify({ tasks: [task] })}';;`;
}

const agent = `case $PAWL_ROLE/$PAWL_TASK_ID in
  plan/*) case $(cat "$PAWL_PROMPT_FILE") in
    ${planOfSpec("Postgres")} ${planOfSpec("Redis")}
    *) echo '{"questions":["Which database?"]}';; esac;;
  */ASKS1) echo "<promise>DECIDE:Which?</promise>";;
  *) ${doTask};; esac`;

const nothing = { inlinePlans: 0, proposals: 0, idempotencyKeys: 0 };

function letDaysPass(host: Project, days: number) {
  const ms = days * 24 * 3_600_000;
  inDatabase(host, (database) =>
    database.exec(`UPDATE runs SET created_at = created_at - ${ms}, updated_at = updated_at - ${ms};
      UPDATE proposals SET created_at = created_at - ${ms}`),
  );
}

test("what came over HTTP goes after 30 days, unless it can be resumed or approved", async () => {
  const host = createFolder();
  const project = await addProject(host, "app", {}, {}, agent);
  const { client, reaches } = await startServer(host);
  const propose = async (spec: string) => {
    const { id } = await client.proposePlan({ project: "app", spec }, spec);
    await until(async () => (await client.plan(id)).state !== "planning");
    return id;
  };
  const start = (key: string, order: object) => client.startRun({ project: "app", ...order }, key);
  const gc = async (...args: string[]) =>
    JSON.parse((await project.pawl("gc", "--json", ...args)).stdout).service;
  const column = (query: string) =>
    inDatabase(host, (database) => database.prepare(query).pluck().all());

  const [approved, waiting] = await Promise.all(["Postgres", "Redis", "Vague"].map(propose));
  const [complete, thrownAway, blocked, unplanned] = await Promise.all([
    start("complete", { planId: approved }).then(({ id }) => reaches(id, "complete")),
    start("thrown away", { tasks: tasksOf(1) }).then(({ id }) => reaches(id, "complete")),
    start("blocked", { tasks: tasksOf(1, "ASKS") }).then(({ id }) => reaches(id, "blocked")),
    start("unplanned", { spec: "Vague" }).then(({ id }) => reaches(id, "stopped")),
  ]);
  await until(() => column("SELECT id FROM runs WHERE owner IS NOT NULL").length === 0);
  project.git("branch", "-D", thrownAway.branch);

  letDaysPass(host, 29);
  expect(await gc("--all")).toEqual(nothing);
  letDaysPass(host, 2);
  expect(await gc("--run", blocked.id)).toEqual(nothing);
  expect((await project.pawl("gc", "--dry-run")).stdout).toMatch(
    /1 inline plan\s+2 proposed plans\s+4 idempotency keys/,
  );
  expect(await gc()).toEqual({ inlinePlans: 1, proposals: 2, idempotencyKeys: 4 });

  expect(column("SELECT id FROM proposals")).toEqual([waiting]);
  expect(column("SELECT key FROM receipts ORDER BY key")).toEqual([
    "Redis",
    "blocked",
    "unplanned",
  ]);
  expect(fs.readdirSync(path.join(host.home, "plans")).sort()).toEqual(
    [complete.id, blocked.id].sort(),
  );
  expect((await start("unplanned", { spec: "Vague" })).id).toBe(unplanned.id);
  expect((await project.pawl("resume", "--run", complete.id)).exitCode).toBe(0);
  await reaches((await start("approved late", { planId: waiting })).id, "complete");
});
