// `npm run record` adds a Pawl home, as this version writes it, to the fixtures that every later version must open.
import fs from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { onGitea } from "../live/support/shipping.ts";
import { inDatabase } from "../support/database.ts";
import { createGate, until } from "../support/gate.ts";
import { createProject, doTask, planOf } from "../support/project.ts";
import { startServer } from "../support/server.ts";
import { recorded, relocate } from "./relocate.ts";

const fixture = path.join(import.meta.dirname, "fixtures", manifest.version);
const plans =
  "complete stopped decision exhausted paused cancelled working verifying noting waiting queued".split(
    " ",
  );

test("records a run in every state", async () => {
  expect(fs.existsSync(fixture), "A released fixture is never written again").toBe(false);
  const project = createProject({
    ...Object.fromEntries(
      plans.map((name) => [`${name}.json`, planOf([{ title: `Begin ${name}` }, {}, {}])]),
    ),
    "goal.md": "Have fewer than three files called todo.\n",
    "todo/1": "",
    "todo/2": "",
    "todo/3": "",
    "pawl.config.json": JSON.stringify({
      agentCommand: 'sh "$SCRATCH/agent.sh"',
      ladder: [
        {
          name: "test",
          run: '[ ! -e "$SCRATCH/rung.sh" ] || . "$SCRATCH/rung.sh"; test ! -e broken',
        },
      ],
    }),
  });
  const atT2 = (script: string) => `if [ "$PAWL_TASK_ID" = T2 ]; then ${script}; fi`;
  const run = (plan: string, script: string, ...args: string[]) => {
    project.agent(`${doTask}; ${atT2(script)}`);
    return project.pawl("run", `${plan}.json`, ...args);
  };
  const held = async (plan: string, script: (wait: string) => string, ...args: string[]) => {
    const gate = createGate(project, plan);
    const child = run(plan, script(gate.wait), ...args);
    await gate.reached();
    return { gate, kill: () => (child.kill("SIGKILL"), child), ended: () => child };
  };

  const { repository } = await onGitea(project);
  await run("complete", "true");
  await project.exits(0, "ship", "--by", "task", "--max-open", "2");
  await repository.close(2);
  await project.exits(0, "ship", "--by", "task", "--max-open", "1");
  await run("stopped", "true", "-n", "1", "--attempts", "4");
  await project.pawl("steer", "Keep it short");
  await project.exits(0, "add", "Write one more");
  await run("decision", 'echo "<promise>DECIDE:Which one?</promise>"');
  await run("exhausted", "touch broken", "--attempts", "2");
  await project.pawl("skip", "T3");
  project.agent("rm todo/1");
  await project.pawl("run", "--goal", "goal.md", "--metric", "ls todo | wc -l", "-n", "1");

  const pausing = await held("paused", (wait) => wait);
  await project.pawl("pause");
  pausing.gate.open();
  await pausing.ended();
  const cancelling = await held("cancelled", (wait) => wait);
  await project.pawl("cancel");
  await cancelling.ended();

  await (
    await held("verifying", (wait) => (project.write({ "../rung.sh": atT2(wait) }), "true"))
  ).kill();
  fs.rmSync(path.join(project.scratch, "rung.sh"));
  await (
    await held(
      "noting",
      (wait) => `touch broken; [ "$PAWL_ROLE" = work ] || { ${wait}; }`,
      "--notes",
      "agent",
    )
  ).kill();

  // One run holds the server's only slot, a second waits for it, and a third is never taken up.
  await project.pawl("project", "add", ".", "--name", "app");
  await project.pawl("token", "create", "--name", "ci", "--project", "app");
  const server = await startServer(project, "--slots", "1", "--no-link");
  const working = await held("working", (wait) => wait);
  const { id } = await server.client.startRun(
    { project: "app", tasks: [{ id: "T1", title: "Sent inline" }] },
    "a-key",
  );
  await server.reaches(id, "waiting");
  const waiting = project.pawl("run", "waiting.json");
  await until(
    async () =>
      (await project.status()).branch === "pawl/waiting" &&
      (await project.status()).state === "waiting",
  );
  waiting.kill("SIGKILL");
  const { pid } = JSON.parse(
    inDatabase(
      project,
      (db) => db.prepare("SELECT holder FROM servers").get() as { holder: string },
    ).holder,
  );
  process.kill(pid, "SIGSTOP");
  await project.pawl("run", "queued.json", "--detach");
  await server.stop("SIGKILL");
  await working.kill();

  const runs = JSON.parse((await project.pawl("status", "--all", "--json")).stdout);
  const home = path.join(fixture, "home");
  relocate(project.home, { folder: project.scratch, host: hostname() }, recorded);
  fs.cpSync(project.home, home, {
    recursive: true,
    filter: (file) =>
      !/\/(worktrees|holders|webhook-secret|[\w-]+\.(md|txt)|pawl\.db-\w+)$/.test(file),
  });
  project.git(
    "bundle",
    "create",
    "-q",
    path.join(fixture, "project.bundle"),
    "--branches",
    "--glob=refs/pawl/*",
  );
  fs.writeFileSync(
    path.join(fixture, "runs.json"),
    JSON.stringify(runs, null, 2).replaceAll(project.scratch, recorded.folder),
  );
}, 300_000);
