import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { until } from "../support/gate.ts";
import { createFolder } from "../support/project.ts";
import { addProject, adminToken, startServer, tasksOf } from "../support/server.ts";

test("a quiet stream has heartbeats, and a reader that takes nothing is dropped, unless it reads a diff", async () => {
  const host = createFolder();
  await addProject(host, "a", {}, {}, 'seq 1500000 > big; echo "<promise>BLOCKED:No</promise>"');
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(1) });
  await server.reaches(id, "blocked");
  // More than the sockets between them can hold.
  const data = JSON.stringify({ level: "info", message: "x".repeat(10_000) });
  const { lastInsertRowid: last } = inDatabase(host, (database) =>
    database
      .prepare(
        "with recursive n(i) as (select 1 union all select i + 1 from n where i < 3000) insert into events (run_id, type, data, at) select ?, 'notice', ?, 0 from n",
      )
      .run(id, data),
  );

  const pager = await server.call("GET", `/v1/runs/${id}/tasks/T1/attempts/1/diff`);
  const stalled = connect(Number(server.port), "127.0.0.1").pause();
  stalled.write(
    `GET /v1/runs/${id}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${adminToken}\r\n\r\n`,
  );
  const quiet = await server.call("GET", `/v1/runs/${id}/events`, undefined, {
    "last-event-id": String(last),
  });
  const reader = quiet.body!.pipeThrough(new TextDecoderStream()).getReader();
  await until(async () =>
    /_count\{[^}]*events[^}]*\} 1/.test(await (await server.call("GET", "/metrics")).text()),
  );
  let heard = "";
  while (!heard.includes(": heartbeat")) heard += (await reader.read()).value;
  expect(heard).not.toContain("data:");

  let bytes = 0;
  await once(stalled.on("data", (chunk) => (bytes += chunk.length)).resume(), "close");
  expect(bytes).toBeLessThan(3000 * 10_000);
  expect((await pager.text()).slice(-9)).toBe("+1500000\n");
});
