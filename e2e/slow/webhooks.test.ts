import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { createGate, until } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { startReceiver } from "../support/server.ts";

test("a CLI run sends signed news, retries it, follows no redirect, and tells Slack and a command", async () => {
  const receiver = await startReceiver((tries, path) =>
    path === "/json" && tries === 1 ? 307 : 200,
  );
  const config = {
    webhooks: [`${receiver.url}/json`, { url: `${receiver.url}/slack`, format: "slack" }],
    notify: 'echo "$PAWL_EVENT" > "$SCRATCH/event"; cat > "$SCRATCH/news"',
  };
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(config),
  });
  project.env.PAWL_WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
  const { exitCode, stderr } = await project.run(
    'echo "<promise>BLOCKED:<!channel> $SECRET\\$(id)</promise>"',
    ...verify,
  );

  expect(exitCode, stderr).toBe(2);
  expect(stderr).toContain(`${receiver.url} answered 307`);
  expect(receiver.received.map(({ path }) => path).sort()).toEqual(["/json", "/json", "/slack"]);
  const sent = (path: string) => {
    const { body, headers } = receiver.received.findLast((each) => each.path === path)!;
    return new Webhook(project.env.PAWL_WEBHOOK_SECRET!).verify(
      body,
      headers as Record<string, string>,
    );
  };
  expect(sent("/json")).toMatchObject({ type: "run.blocked", data: await project.status() });
  expect(sent("/slack")).toEqual({ text: expect.stringContaining("&lt;!channel&gt; $(id)") });
  expect([project.lines("event"), JSON.parse(project.read("../news"))]).toEqual([
    ["run.blocked"],
    sent("/json"),
  ]);
});

test("a question is sent while the other tasks go on, and a cancel of a resting run is sent too", async () => {
  const receiver = await startReceiver();
  const project = createProject({
    "prd.json": planOf(3),
    "pawl.config.json": JSON.stringify({ webhooks: [receiver.url] }),
  });
  const gate = createGate(project);
  const agent = `if [ $PAWL_TASK_ID = T1 ]; then echo "<promise>DECIDE:Which?</promise>"; else ${gate.wait}; ${doTask}; fi`;
  const run = project.run(agent, "--keep-going", "-n", "2", ...verify);
  await until(() => receiver.taken().length === 1);
  gate.open();
  await run;
  await project.pawl("cancel");

  expect(receiver.taken()).toMatchObject([
    { type: "run.needs-decision", data: { state: "running" } },
    { type: "run.stopped", data: { reason: "max-iterations" } },
    { type: "run.stopped", data: { state: "cancelled" } },
  ]);
});

test("a sync of a run at rest is no news", async () => {
  const config = { notify: 'echo "$PAWL_EVENT" >> "$SCRATCH/events"' };
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify(config),
  });
  await project.run(doTask, ...verify);

  expect((await project.pawl("sync")).exitCode).toBe(0);
  // With no server, it is the next command that sends what is due.
  await project.pawl("steer", "Use tabs");

  expect(project.lines("events")).toEqual(["run.completed"]);
});
