import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { expectOn, expectUsable, openPage } from "../support/browser.ts";
import { inDatabase } from "../support/database.ts";
import { createFolder, doTask } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

const markup = (field: string) =>
  `<img src=x onerror=alert(1) class=planted>${field}<b class=planted>`;

test("markup in any field is text, and an artifact is never active content", async () => {
  const host = createFolder();
  const id = `${markup("id")}/%41`;
  const tasks = [
    {
      id,
      title: markup("title"),
      description: markup("description"),
      acceptanceCriteria: [markup("criterion")],
      verify: [`test -n "${markup("check")}"`],
    },
  ];
  const script = `case $PAWL_ROLE/$PAWL_ATTEMPT in
    plan/*) printf %s '${JSON.stringify({ tasks })}';;
    */1) echo '${markup("content")}' > '${markup("file")}'; touch broken; echo '${markup("summary")}';;
    */2) echo '<promise>DECIDE:${markup("question")}</promise>';;
    *) echo '${markup("content")}' > '${markup("file")}'; echo a > 'größe "1".txt'
      printf '\\0' > 'my logo.bin'; mv old.txt 'new name.txt'; echo b >> 'new name.txt'; chmod +x tool;; esac`;
  const files = { "old.txt": "a line\n".repeat(20), tool: "true\n" };
  const ladder = [
    { name: markup("rung"), run: `test ! -e broken || { echo '${markup("output")}'; false; }` },
  ];
  await addProject(host, "a", files, { ladder, branch: "<b>branch" }, script);
  const server = await startServer(host);
  const page = await openPage(server.printed.link.replace("#", "new#"));
  const expectText = async (...fields: string[]) => {
    for (const field of fields) await expectOn(page.getByRole("main")).toContainText(markup(field));
    await expectOn(page.locator(".planted, main b")).toHaveCount(0);
  };

  await page.getByLabel("Ticket", { exact: true }).fill(markup("ticket"));
  await page.getByRole("button", { name: "Propose tasks" }).click();
  await expectText("id", "title", "description", "criterion", "check");
  await expectUsable(page, "new-run");
  await page.getByRole("button", { name: "Start 1 task" }).click();
  await expectText("id", "title", "question");
  await page.getByRole("link", { name: "Pawl" }).click();
  await expectText("question");
  await page.getByRole("link", { name: /<b>branch/ }).click();
  await page.getByRole("textbox", { name: /^Answer for/ }).fill(markup("answer"));
  await page.getByRole("button", { name: "Answer" }).click();
  await expectOn(page.getByRole("heading", { level: 1 })).toContainText("complete");

  const [{ id: runId } = { id: "" }] = (await server.client.runs()).runs;
  const logs = path.join(host.home, "runs", runId);
  const kept = path.join(
    logs,
    fs.readdirSync(logs).find((name) => name.startsWith("img")) ?? "",
    "1/002-e2e",
  );
  fs.mkdirSync(kept);
  await page.screenshot({ path: `${kept}/shot.png` });
  for (const name of ["report.html", "fake.png", "picture.svg"])
    fs.writeFileSync(`${kept}/${name}`, "<svg onload=alert(1)>");
  fs.symlinkSync(`${host.home}/webhook-secret`, `${kept}/link.txt`);
  const typeOf = async (name: string) =>
    (await server.client.artifact(runId, id, 1, `002-e2e/${name}`)).type;
  expect(
    await Promise.all(["shot.png", "report.html", "fake.png", "picture.svg"].map(typeOf)),
  ).toEqual(["image/png", ...Array(3).fill("application/octet-stream")]);
  for (const name of ["link.txt", "../../../../../webhook-secret"])
    await expect(typeOf(name)).rejects.toMatchObject({ status: 404 });

  await page.getByRole("group", { name: "Task list" }).getByRole("link").click();
  await page.reload();
  const attempt = page.getByRole("region", { name: "Attempt 1" });
  // By keyboard, since what loads meanwhile moves the folds from under a pointer.
  for (const fold of ["Agent activity", "Prompt", "Log: agent"])
    await attempt.getByText(fold, { exact: true }).press("Enter");
  await expectText(
    "description",
    "criterion",
    "answer",
    "summary",
    "rung",
    "output",
    "file",
    "content",
  );
  await expectOn(attempt.getByRole("group", { name: "Log 001-agent" })).toContainText(
    markup("summary"),
  );
  await expectOn(page.getByRole("img", { name: /shot.png/ })).toHaveJSProperty(
    "naturalWidth",
    1280,
  );
  await expectUsable(page, "markup");
  await page.getByRole("link", { name: "Review" }).click();
  await expectText("title", "file", "content");
  await expectOn(page.locator(".patch summary")).toContainText([
    'größe "1".txt new+1',
    "my logo.bin new, binary",
    "old.txt → new name.txt+1",
    "tool now executable",
  ]);

  await page.route("**/v1/projects*", (route) => route.fulfill({ json: {} }));
  await page.getByRole("link", { name: "New run", exact: true }).click();
  await expectOn(page.getByRole("alert")).toContainText("This page could not be drawn");
  await page.goBack();
  await expectText("title");
  expect((await fetch(server.url)).headers.get("content-security-policy")).toMatch(
    /default-src 'none'; script-src 'self';/,
  );
});

test("of 5,000 tasks and a 50 MB log, only what is in view is drawn or fetched", async () => {
  const host = createFolder();
  await addProject(host, "a", {}, {}, `echo working; ${doTask}`);
  const server = await startServer(host);
  const tasks = tasksOf(5000).map((task, index) => ({
    ...task,
    dependsOn: index === 0 ? [] : [`T${Math.ceil(index / 2)}`],
  }));
  const { id } = await server.client.startRun({
    project: "a",
    tasks,
    options: { maxIterations: 1 },
  });
  await server.reaches(id, "stopped");
  // Every task gets the first one's events, as if all had been tried.
  inDatabase(host, (database) =>
    database.exec(`insert into events (run_id, task_id, type, data, at)
      select e.run_id, t.id, e.type, json_set(e.data, '$.taskId', t.id), e.at + t.position * 1000
      from tasks t, events e where e.task_id = 'T1' and t.id != 'T1' order by t.position, e.id`),
  );
  const logs = path.join(host.home, "runs", id);
  const log = path.join(
    logs,
    fs.readdirSync(logs).find((name) => name.startsWith("t1-")) ?? "",
    "1/001-agent.log",
  );
  fs.appendFileSync(log, `${`${"x".repeat(49)}\n`.repeat(1_000_000)}the last line\n`);

  const page = await openPage(server.printed.link.replace("#", `runs/${id}#`));
  await expectOn(page.getByRole("group", { name: "Timeline of attempts" })).toContainText(
    "T5000 #1",
  );
  const list = page.getByRole("group", { name: "Task list" });
  await list.press("End");
  await expectOn(list).toContainText("Write T5000");
  await page.keyboard.press("ArrowUp");
  await expectOn(list.getByRole("link", { name: /T5000/ })).toBeFocused();
  await page.keyboard.press("Tab");
  await expectOn(page.getByLabel("Message for later attempts")).toBeFocused();
  expect(await page.locator("*").count()).toBeLessThan(2000);
  await expectUsable(page, "large");

  await list.getByRole("link", { name: /committed/ }).click();
  const fetched = page.waitForResponse(/\/log\?/);
  await page.getByText("Log: agent").press("Enter");
  expect((await (await fetched).body()).length).toBeLessThan(300_000);
  await expectOn(page.getByRole("group", { name: "Log 001-agent" })).toContainText("the last line");
  await page.getByRole("button", { name: "Start" }).click();
  await expectOn(page.getByRole("group", { name: "Log 001-agent" })).toContainText("working");
  expect(await page.locator("*").count()).toBeLessThan(2000);
});
