import type { RunEvent } from "@pawl/http/client";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { claimPort } from "../../scripts/claim-port.mjs";
import { inDatabase } from "../support/database.ts";
import { createGate, until } from "../support/gate.ts";
import { createFolder, doTask } from "../support/project.ts";
import { addProject, startReceiver, startServer, tasksOf } from "../support/server.ts";

/** Each agent notes how many are alive beside it, by their pids, so one that was killed does not count. */
const counting = `echo $$ > "$SCRATCH/agent-$$"; alive=0
  for file in "$SCRATCH"/agent-*; do
    ps -o stat= -p "\${file##*-}" | grep -q '^ *[^Z ]' && [ -e "$file" ] && alive=$((alive + 1)); done
  echo $alive >> "$SCRATCH/alive"`;

test("runs on three projects outlive a SIGKILL of the server, and nobody misses anything", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const script = `${counting}; case $PAWL_TASK_ID in ?3) echo held >> "$SCRATCH/held"; ${gate.wait};; esac; ${doTask}; rm "$SCRATCH/agent-$$"`;
  const names = ["a", "b", "c"];
  const projects = await Promise.all(names.map((name) => addProject(host, name, {}, {}, script)));
  const receiver = await startReceiver((tries) => (tries < 3 ? 503 : 200));
  const first = await startServer(host, "--slots", "2", "--port", String(await claimPort()));
  const order = (name: string) => ({
    project: name,
    tasks: tasksOf(5, name),
    options: { parallel: 2 },
    callbackUrl: receiver.url,
  });
  const runs = await Promise.all(names.map((name) => first.client.startRun(order(name), name)));
  const streams = runs.map(async ({ id }) => {
    const events: RunEvent[] = [];
    for await (const event of first.client.events(id)) events.push(event);
    return events;
  });

  await until(() => host.lines("held").length === 2);
  await first.stop("SIGKILL");
  gate.open();
  const second = await startServer(host, "--slots", "2", "--port", first.port);

  for (const [index, { id, branch }] of runs.entries()) {
    const name = names[index]!;
    const events = await streams[index]!;
    const stored = inDatabase(host, (database) =>
      database
        .prepare("select id from events where run_id = ? order by id")
        .raw(true)
        .all(id)
        .flat(),
    );
    expect(events.map((event) => event.id)).toEqual(stored);
    expect(events.at(-1)?.type).toBe("run.completed");
    expect(branch).toBe(`pawl/${id}`);
    expect(projects[index]?.landed(branch).sort()).toEqual(tasksOf(5, name).map((task) => task.id));
    expect((await second.client.startRun(order(name), name)).id).toBe(id);
  }
  expect(Math.max(...host.lines("alive").map(Number))).toBe(2);

  await until(() => receiver.taken().length === 3);
  const signer = new Webhook(host.read("../pawl-home/webhook-secret").trim());
  const news = receiver.received.map(({ body, headers }) =>
    signer.verify(body, headers as Record<string, string>),
  );
  expect(news).toHaveLength(9);
  for (const { id } of runs)
    expect(receiver.taken()).toContainEqual(
      expect.objectContaining({
        type: "run.completed",
        data: expect.objectContaining({ id, state: "complete" }),
      }),
    );
});

test("TERM stops it cleanly. The next start resumes its runs, but not one that was pausing", async () => {
  const host = createFolder();
  const gate = createGate(host);
  await addProject(host, "a", {}, {}, `${gate.wait}; ${doTask}`);
  const first = await startServer(host);
  const going = await first.client.startRun({ project: "a", tasks: tasksOf(1, "G") });
  const pausing = await first.client.startRun({ project: "a", tasks: tasksOf(2, "P") });
  await until(() => host.calls().length === 2);
  await first.client.pause(pausing.id);
  const stream = await first.call("GET", `/v1/runs/${going.id}/events`);
  expect((await host.pawl("serve", "--port", "0")).stderr).toContain("is already the server");

  const { exitCode, stderr } = await first.stop();
  expect(exitCode, stderr).toBe(0);
  expect(await stream.text()).toContain("attempt.started");
  expect(stderr).not.toMatch(/^[^{]/m);
  expect(stderr.split("\n").map((line) => JSON.parse(line).msg)).toContain("stopped");
  expect(await host.status("--run", going.id)).toMatchObject({
    state: "stopped",
    reason: "interrupted",
  });

  gate.open();
  const second = await startServer(host);
  expect((await second.reaches(going.id, "complete")).tasks).toMatchObject([{ attempts: 1 }]);
  expect((await second.client.run(pausing.id)).state).toBe("paused");
});

test("news that was not taken before a kill is sent by the next server", async () => {
  const host = createFolder();
  await addProject(host, "a");
  let isUp = false;
  const receiver = await startReceiver(() => (isUp ? 200 : 500));
  const first = await startServer(host);
  await first.client.startRun({ project: "a", tasks: tasksOf(1), callbackUrl: receiver.url });
  await until(() => receiver.received.length > 0);
  await first.stop("SIGKILL");
  isUp = true;
  await startServer(host);
  await until(() => receiver.taken().length > 0);
  expect(new Set(receiver.received.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
});

test("a server that died under another host name gives way, with its slots, once its lease is over", async () => {
  const host = createFolder();
  await addProject(host, "app");
  await (await startServer(host)).stop("SIGKILL");
  const holder = JSON.stringify({ pid: 1, startTime: "1", host: "old-container" });
  inDatabase(host, (db) => {
    db.prepare("UPDATE servers SET holder = ?").run(holder);
    db.prepare("INSERT INTO tickets VALUES (1, 'agent', 'elsewhere', ?, 1, 1)").run(holder);
  });
  await expect(startServer(host)).rejects.toThrow(/old-container is already the server/);

  inDatabase(host, (db) => db.exec("UPDATE servers SET lease_until = 1"));
  const server = await startServer(host, "--slots", "1");

  const { id } = await server.client.startRun({ project: "app", tasks: tasksOf(1) });
  expect((await server.reaches(id, "complete")).tasks[0].state).toBe("committed");
});
