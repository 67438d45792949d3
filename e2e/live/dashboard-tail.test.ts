import fs from "node:fs";
import type { Route } from "@playwright/test";
import { expect, test } from "vitest";
import { button, expectOn, expectUsable, openDashboard, title } from "../support/browser.ts";
import { createGate, until } from "../support/gate.ts";
import { createFolder, createProject, doTask, planOf, verify } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";
import { standIn } from "../support/stand-in.ts";

const asks = 'echo "<promise>DECIDE:Which way for $PAWL_TASK_ID?</promise>"';

test("failures are retried by the group, an attempt is continued, and a task is added", async () => {
  const host = createFolder();
  const prompt = '"$SCRATCH/prompt-$PAWL_TASK_ID-$PAWL_ATTEMPT"';
  const script = `${doTask}; case $PAWL_TASK_ID/$PAWL_ATTEMPT in
    T[123]/*) grep -q "Import it from lib" ${prompt} || echo "error: cannot find module money" > broken;;
    T4/1) seq 100000 | sed 's/^/step /;70000s/$/ Needle/'; echo kept > half.txt; echo "error: totals differ" > broken;;
    T4/2) rm broken;; esac`;
  const ladder = [{ name: "test", run: "! grep -s . broken" }];
  const project = await addProject(host, "a", {}, { ladder, attempts: 1, parallel: 4 }, script);
  const server = await startServer(host);
  const { id, branch } = await server.client.startRun({ project: "a", tasks: tasksOf(4) });
  const page = await openDashboard(server, `runs/${id}`);
  await expectOn(title(page)).toContainText(/blocked|stopped/);

  const group = page.getByRole("region", { name: "Failure of 3 tasks" });
  await expectOn(group).toContainText("cannot find module money");
  await expectUsable(page, "failures");
  await page.getByLabel("Search the tasks").fill("totals t4");
  const rows = page.getByRole("group", { name: "Task list" }).getByRole("link");
  await expectOn(rows).toHaveText([/T4/]);
  await rows.click();

  await page.getByText("Log: agent").press("Enter");
  await page.getByLabel("Search this log").fill("needle");
  await button(page, /step 70000 Needle/).click();
  await expectOn(page.getByRole("group", { name: "Log 001-agent" })).toContainText("step 70001");
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  const saved = fs.readFileSync(await (await download).path(), "utf8");
  expect(saved.match(/^step /gm)).toHaveLength(100_000);
  await expectUsable(page, "log");
  await button(page, "Continue from here").click();
  await button(page, "Continue").click();
  await expectOn(page.getByRole("region", { name: "Attempt 2" })).toContainText("landed");
  expect(project.show("half.txt", branch)).toBe("kept\n");

  await page.getByRole("link", { name: "Run", exact: true }).click();
  await group.getByRole("textbox").fill("Import it from lib");
  await button(group, "Retry all 3").click();
  await expectOn(title(page)).toContainText("complete");
  await page.getByText("Add a task").click();
  await page.getByLabel("New task").fill("Write the changelog\nName each module.");
  await button(page, "Add the task").click();
  await expectOn(page.getByText("5 of 5 done")).toBeVisible();
  expect(project.landed(branch)).toHaveLength(5);
});

test("an answer carries on a CLI run that has exited, in a repository that is not registered", async () => {
  const project = createProject({ "prd.json": planOf(4) });
  const script = `case $PAWL_ATTEMPT in 1) ${asks};; *) ${doTask};; esac`;
  expect((await project.run(script, "--keep-going", ...verify)).exitCode).toBe(3);
  const server = await startServer(project);
  const { id } = await project.status();
  const page = await openDashboard(server, `runs/${id}`);
  const states = async () => (await server.client.run(id)).tasks.map(({ state }) => state);
  const answer = page.getByLabel("Answer for T1");

  await answer.fill("Go left");
  await page.reload();
  await expectOn(answer).toHaveValue("Go left");
  const link = page.getByRole("group", { name: "Task list" }).getByRole("link", { name: /T4/ });
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate("scrollY");
  expect(place).toBeGreaterThan(300);
  await link.click();
  await expectOn(page.getByRole("region", { name: "Attempt 1" })).toBeVisible();
  await page.goBack();
  await expectOn(answer).toHaveValue("Go left");
  await expect.poll(() => page.evaluate("scrollY")).toBe(place);

  await button(page, "Answer").first().click();
  await expectOn(page.getByText("1 of 4 done")).toBeVisible();
  expect(project.prompt("T1", 2)).toContain("Go left");
  await server.reaches(id, "blocked");

  // The second press comes when the next question has taken the place of the first.
  await page.evaluate(`(async () => {
    const skip = () => [...document.querySelectorAll("button")].find((b) => b.textContent === "Skip");
    const [first, press] = [skip(), () => new MouseEvent("click", { bubbles: true, cancelable: true })];
    const [one, two] = [press(), press()];
    first.dispatchEvent(one);
    while (first.isConnected) await new Promise(requestAnimationFrame);
    skip().dispatchEvent(two);
  })()`);
  // Nor does it reach the dialog that the first has opened.
  await page.evaluate(`(async () => {
    const named = (name) => [...document.querySelectorAll("button")].find((b) => b.textContent === name);
    const press = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
    const [one, two] = [press(), press()];
    named("Cancel").dispatchEvent(one);
    while (!document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
    named("Cancel the run").dispatchEvent(two);
  })()`);
  await expectOn(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");

  const message = page.getByLabel("Message for later attempts");
  const held: Route[] = [];
  await page.route(
    ({ pathname }) => pathname.endsWith("/steer"),
    (route) => void held.push(route),
  );
  await message.fill("Use tabs");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  const sending = await until(() => held[0]);
  await page.keyboard.type(" and no");
  await sending.continue();
  await expectOn(page.getByRole("list", { name: "Steering" })).toHaveText("Use tabs");
  await expectOn(message).toHaveValue("and no");
  expect(held).toHaveLength(1);
  expect((await server.client.run(id)).steering).toEqual(["Use tabs"]);
  expect(await states()).toEqual(["committed", "skipped", "blocked", "blocked"]);
});

test("a run that has reached its cost cap asks for a new one, and the overview adds the spend up", async () => {
  const host = createFolder();
  await addProject(host, "a", {}, { agentCommand: undefined });
  standIn(host);
  const server = await startServer(host);
  const options = { maxCost: 1 };
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(3), options });
  const other = await server.client.startRun({ project: "a", tasks: tasksOf(1, "U") });
  await server.reaches(other.id, "complete");
  const page = await openDashboard(server, `runs/${id}`);
  await expectOn(page.getByText("and the cost cap is 1.")).toBeVisible();
  await expectOn(page.getByRole("main")).not.toContainText(/--max-cost|to go$|About /);
  await expectUsable(page, "cap");
  await page.getByLabel("New cost cap").fill("10");
  await button(page, "Resume").click();
  await expectOn(title(page)).toContainText("complete");
  await page.getByRole("link", { name: "Pawl" }).click();
  await expectOn(page.getByText("Total spend $4.00")).toBeVisible();
});

test("nothing is shown as running once a run's process has been killed", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const run = project.run(`${doTask}; [ $PAWL_TASK_ID = T1 ] || { ${gate.wait}; }`, ...verify);
  await gate.reached();
  const page = await openDashboard(await startServer(project));
  await expectOn(page.locator(".bar .busy")).toHaveCount(1);
  run.kill("SIGKILL");
  await expectOn(page.getByText("Its process died.")).toBeVisible();
  await expectOn(page.locator(".busy")).toHaveCount(0);
  await page.getByRole("link", { name: /pawl\/prd/ }).click();
  await expectOn(title(page)).toContainText("stopped");
  await expectOn(page.locator(".busy")).toHaveCount(0);
  await expectOn(page.getByText(/to go/)).toHaveCount(0);
});

test("a change that is accepted reads as landed", async () => {
  const host = createFolder();
  await addProject(host, "a", {}, {}, `ln -s /etc/hostname link; ${doTask}`);
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(1) });
  const page = await openDashboard(server, `runs/${id}/tasks/T1`);
  await expectOn(page.getByRole("form")).toContainText("press “Accept the change”");
  await button(page, "Accept the change").click();
  await expectOn(page.getByRole("heading", { name: /^Attempt/ })).toHaveText([/failed/, /landed/]);
  await page.getByRole("link", { name: "Run", exact: true }).click();
  const timeline = page.getByRole("group", { name: "Timeline of attempts" });
  await expectOn(timeline.getByRole("link")).toHaveText([/failed/, /landed/]);
});

test("a run of 1,000 tasks with long names can be read on a phone", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const ladder = [{ name: "test", run: `test ! -d done || { ${gate.wait}; }` }];
  await addProject(host, "a", {}, { ladder, parallel: 8 }, 'mkdir -p done; touch "done/$$"');
  const server = await startServer(host);
  const file = (index: number) => `packages/storefront/src/components/Widget${index}.jsx`;
  const tasks = Array.from({ length: 1000 }, (_, index) => ({
    id: file(index),
    title: `Convert ${file(index)} to TypeScript`,
    dependsOn: index < 30 ? [] : [file(index % 30)],
  }));
  const { id } = await server.client.startRun({ project: "a", tasks });
  const page = await openDashboard(server, `runs/${id}`);
  const train = page.getByRole("region", { name: "Merge train" });
  await expectOn(train).toContainText(/and \d+ more/);
  await expectUsable(page, "thousand");

  await page.setViewportSize({ width: 390, height: 860 });
  expect((await train.boundingBox())?.height).toBeLessThan(700);
  await expectOn(page.locator(".node").first()).toHaveText("…Widget0…");
  const cut =
    await page.evaluate(`[...document.querySelectorAll(":is(.task-row, .attempt-row, .train, .graph > div) *")]
    .filter((each) => each.textContent.includes("Widget") && each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
    .map((each) => each.textContent)`);
  expect(cut).toEqual([]);
});
