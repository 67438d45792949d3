import fs from "node:fs";
import { expect, test } from "vitest";
import { claimPort } from "../../scripts/claim-port.mjs";
import { expectOn, expectUsable, openPage } from "../support/browser.ts";
import { createGate, until } from "../support/gate.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";
import { ends, standIn, works } from "../support/stand-in.ts";

const plan = planOf([
  {
    title: "Add the cart's total",
    description: "Show the sum under the items.",
    acceptanceCriteria: ["It includes tax"],
  },
  { title: "Store orders", dependsOn: [] },
  { title: "Check that prices are rounded", dependsOn: ["T1"] },
  { title: "Send a receipt", dependsOn: ["T2", "T3"] },
]);

test("watch a task fail and land, read its note, answer a question, and merge", async () => {
  const host = createFolder();
  const [working, checking] = [createGate(host, "working"), createGate(host, "checking")];
  const ladder = [
    { name: "lint", run: `test ! -e T3.txt || { ${checking.wait}; }` },
    { name: "test", run: "! grep -s . broken" },
  ];
  const config = { agentCommand: undefined, notes: "engine", parallel: 2, ladder };
  const project = await addProject(host, "shop", { "prd.json": plan }, config);
  const tool = JSON.stringify({
    type: "assistant",
    message: {
      id: "m",
      content: [{ type: "tool_use", name: "Read", input: { file_path: "cart.ts" } }],
    },
  });
  standIn(host, {
    "*:T1/1": `echo '${tool}'; ${working.wait}; echo "expected 12, got 10" > broken; ${ends.finished("Summed the items.", 0.42)}`,
    "*:T2/1": ends.finished("<promise>DECIDE:Postgres or SQLite?</promise>", 0.1),
    "*:T3/1": `echo "// eslint-disable-next-line" > round.js; ${works}`,
  });
  const server = await startServer(host);
  const page = await openPage(server.printed.link);
  await expectOn(page.getByText("No runs yet.")).toBeVisible();
  expect(page.url()).toBe(`${server.url}/`);

  await page.getByRole("link", { name: "New run", exact: true }).click();
  await page.getByRole("button", { name: "Start prd.json" }).click();
  // Until then the rows change places, and the question is about to push them down.
  const tasks = page.getByRole("group", { name: "Task list" }).getByRole("link");
  await expectOn(tasks).toContainText([/blocked.*T2/, /running.*T1/]);
  await tasks.filter({ hasText: "T1" }).click();
  await expectOn(page.getByRole("group", { name: "activity" })).toContainText("Read cart.ts");
  working.open();
  const [first, second] = [1, 2].map((n) => page.getByRole("region", { name: `Attempt ${n}` }));
  await expectOn(first!.getByRole("group", { name: "Note" })).toContainText("expected 12, got 10");
  await expectOn(second!.getByRole("heading")).toContainText("landed");
  await second!.getByText("Prompt", { exact: true }).press("Enter");
  await expectOn(second!.getByRole("group", { name: "prompt" })).toContainText("Attempt 1 failed");
  await expectOn(first!.getByRole("table")).toContainText("expected 12");
  await expectUsable(page, "task");

  await page.getByRole("link", { name: "Pawl" }).click();
  await expectOn(page.getByRole("region", { name: "Needs you" })).toContainText(
    "Postgres or SQLite?",
  );
  await expectUsable(page, "overview");
  await page.getByRole("link", { name: /pawl\/prd/ }).click();
  await expectOn(page.getByRole("region", { name: "Merge train" })).toContainText("T3 checking");
  await expectOn(page.getByRole("link", { name: "T4, pending, after T2, T3" })).toBeVisible();
  await expectUsable(page, "run");
  checking.open();

  await page.getByLabel("Answer for T2").fill("Postgres");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectOn(page.getByRole("heading", { level: 1 })).toContainText("complete");
  await expectOn(
    page.getByRole("img", { name: "Tasks left over time, from 4 to 0" }),
  ).toBeVisible();

  await page.getByRole("link", { name: "Review" }).click();
  await expectOn(page.getByRole("region", { name: /^Commit of/ }).first()).toContainText(
    /T3.*flagged/,
  );
  await expectUsable(page, "review");
  await page.getByRole("button", { name: "By file" }).click();
  await page.reload();
  await expectOn(page.locator(".patch summary code").first()).toHaveText("T3.txt");
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await expectUsable(page, "merge");
  await page.getByRole("button", { name: "Not now" }).click();
  expect(project.landed("main")).toEqual([]);
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await page.getByRole("button", { name: "Merge now" }).click();
  await expectOn(page.getByText("Merged into main")).toBeVisible();
  expect(project.landed("main")).toHaveLength(4);
  await page.reload();
  await expectOn(page.getByText("Merged into main")).toBeVisible();
});

test("it says when it is out of date, catches up after a restart, and steers", async () => {
  const host = createFolder();
  const gate = createGate(host);
  await addProject(host, "a", {}, {}, `${gate.wait}; ${doTask}`);
  const first = await startServer(host, "--port", String(await claimPort()));
  const { id } = await first.client.startRun({ project: "a", tasks: tasksOf(3) });
  const page = await openPage(first.printed.link.replace("#", `runs/${id}#`));
  const heading = page.getByRole("heading", { level: 1 });
  await gate.reached();
  await expectOn(heading).toContainText("running");

  await first.stop("SIGKILL");
  await expectOn(page.getByText(/Out of date since/)).toBeVisible();
  await startServer(host, "--port", first.port);
  await expectOn(page.getByText(/Out of date since/)).toBeHidden();
  await expectOn(page.getByRole("group", { name: "Timeline of attempts" })).toContainText("T1 #2");

  await page.getByLabel("Message for later attempts").fill("Use tabs");
  await page.keyboard.press("Enter");
  await expectOn(page.getByRole("list", { name: "Steering" })).toHaveText("Use tabs");
  await page.getByRole("button", { name: "Pause" }).click();
  await expectOn(heading).toContainText("pausing");
  await page.getByRole("button", { name: "Cancel", exact: true }).click();
  await page.getByRole("button", { name: "Cancel the run" }).click();
  await expectOn(heading).toContainText("cancelled");
  await page.getByRole("link", { name: /T3/ }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await expectOn(page.getByRole("button", { name: "Retry" })).toBeVisible();
  gate.open();
  await page.getByRole("button", { name: "Resume" }).click();
  await expectOn(heading).toContainText("complete");
  expect(host.prompt("T2")).toContain("Use tabs");

  await page.goto(`${first.url}/runs/ghost`);
  await expectOn(page.getByRole("alert")).toContainText('There is no run "ghost"');
  await host.pawl("token", "revoke", "link");
  await page.reload();
  await expectOn(page.getByRole("alert")).toContainText("wrong, revoked or expired");
  await expectUsable(page, "sign-in");
});

test("a busy attempt shows its activity, although the run's status lags behind", async () => {
  const host = createFolder();
  const gates = [createGate(host, "T1"), createGate(host, "T2")];
  const script = `echo "at work on $PAWL_TASK_ID"; ${doTask}
    case $PAWL_TASK_ID in T1) ${gates[0]!.wait};; T2) ${gates[1]!.wait};; esac`;
  await addProject(host, "a", {}, {}, script);
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(2) });
  await gates[0]!.reached();
  const beforeItStarted = await server.client.run(id);
  await server.client.pause(id);
  gates[0]!.open();
  const whilePaused = await server.reaches(id, "paused");
  await server.client.resume(id);
  await gates[1]!.reached();

  const page = await openPage(server.printed.link);
  let status = beforeItStarted;
  await page.route(
    ({ pathname }) => pathname === `/v1/runs/${id}`,
    (route) => route.fulfill({ json: status }),
  );
  const activity = page.getByRole("group", { name: "activity" });
  await page.goto(`${server.url}/runs/${id}/tasks/T2`);
  await expectOn(activity).toContainText("at work on T2");

  status = whilePaused;
  await page.reload();
  await expectOn(page.getByRole("region", { name: "Attempt 1" })).toBeVisible();
  await expectOn(activity).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  await expectOn(activity).toContainText("at work on T2");

  gates[1]!.open();
  await expectOn(page.getByRole("heading", { level: 1 })).toContainText("complete");
  await expectOn(activity).toBeVisible();
});

test("an answer from before a merge does not hide it", async () => {
  const host = createFolder();
  await addProject(host, "a");
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(1) });
  await server.reaches(id, "complete");

  const page = await openPage(server.printed.link);
  let isHeld = false;
  await page.route(
    ({ pathname }) => pathname.endsWith("/merge"),
    () => (isHeld = true),
    { times: 1 },
  );
  await page.goto(`${server.url}/runs/${id}/review`);
  await until(() => isHeld);
  await server.client.begin(id, { kind: "merge" });
  await expectOn(page.getByText("Merged into main")).toBeVisible();
});

test("`run --ui` opens the run's page, with no server", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  project.write({ "../browser": '#!/bin/sh\necho "$1" > "$SCRATCH/opened"\n' });
  fs.chmodSync(`${project.scratch}/browser`, 0o755);
  project.env.BROWSER = `${project.scratch}/browser`;
  const run = project.run(`${gate.wait}; ${doTask}`, "--ui", ...verify);
  const page = await openPage(await until(() => project.lines("opened")[0]));
  await expectOn(page.getByRole("group", { name: "Task list" })).toContainText("running");
  gate.open();
  expect((await run).exitCode).toBe(0);
});
