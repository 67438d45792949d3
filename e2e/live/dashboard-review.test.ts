import fs from "node:fs";
import { expect, test } from "vitest";
import { button, expectOn, expectUsable, openDashboard, title } from "../support/browser.ts";
import { createGate } from "../support/gate.ts";
import { createFolder, doTask } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";

const suite = (total: number) => `import assert from "node:assert";
import test from "node:test";
import { total } from "../total.mjs";
test("adds tax", () => {
  assert.equal(total(100), ${total});
});
`;

test("review by risk: read, comment on a line, undo, and move on by keyboard", async () => {
  const host = createFolder();
  const files = {
    "total.mjs": "export const total = (net) => net + 19;\n",
    "test/total.test.mjs": suite(119),
  };
  const script = `case $PAWL_TASK_ID in
    T1) mkdir pages; for n in $(seq 10 69); do echo "page $n" > pages/$n.txt; done;;
    T2) cp "$SCRATCH/logo.png" .;;
    T3) sed -i s/19/20/ total.mjs test/total.test.mjs;;
    *) ${doTask};; esac`;
  const ladder = [{ name: "test", run: "node --test" }];
  const project = await addProject(host, "shop", files, { ladder }, script);
  const server = await startServer(host);
  const page = await openDashboard(server);
  const clip = { x: 0, y: 0, width: 160, height: 56 };
  fs.writeFileSync(`${host.scratch}/logo.png`, await page.screenshot({ clip }));
  // They land in another order than the plan's.
  const tasks = tasksOf(3).map((task, index) => ({ ...task, priority: [2, 1, 3][index] }));
  const { id, branch } = await server.client.startRun({ project: "shop", tasks });
  await server.reaches(id, "complete");
  await page.goto(`${server.url}/runs/${id}/review`);

  const cards = page.getByRole("region", { name: /^Commit/ });
  await expectOn(cards).toContainText([/T3.*changed-expectation/, /T2/, /T1/]);
  await expectOn(cards.first()).toContainText("no evidence");
  await expectOn(cards.first().locator("del")).toHaveText("119");
  await expectOn(cards.first().locator("ins")).toHaveText("120");
  await expectOn(page.getByRole("img", { name: "After: logo.png" })).toHaveJSProperty(
    "naturalWidth",
    160,
  );

  await button(page, "Comment on line 1 of total.mjs").click();
  await page.keyboard.type("Name the rate, just once");
  await page.reload();
  await expectOn(page.getByLabel("Your comment on total.mjs:1")).toHaveValue(/just once/);
  await expectUsable(page, "review-risk");

  await button(page, "By file").click();
  await expectOn(page.locator(".file-list summary")).toHaveText(/^6\d files\+\d+−2$/);
  await expectUsable(page, "review-files");
  await page.getByLabel("Find a file").fill("69");
  await button(page, /pages\/69.txt/).click();
  await expectOn(page.locator(".patch summary", { hasText: "pages/69.txt" })).toBeInViewport();
  await button(page, "Comment on line 1 of pages/69.txt").click();
  await page.keyboard.type("Drop this page");
  await button(page, "Send as a revision").click();
  await expectUsable(page, "send-comments");
  await button(page, "Send").click();
  await expectOn(page.getByText("5 of 5 done")).toBeVisible();
  expect(host.prompt("T3-r1")).toMatch(/total\.mjs:1\n> .*net \+ 20;\nName the rate, just once/);
  expect(host.prompt("T1-r1")).toMatch(/pages\/69\.txt:1\n> page 69\nDrop this page/);

  await button(page, "By commit").click();
  await expectOn(cards).toHaveCount(5);
  await page.keyboard.press("j");
  await expectOn(cards.first()).toBeFocused();
  await page.keyboard.press("x");
  await expectOn(button(cards.first(), "Seen")).toHaveAttribute("aria-pressed", "true");
  await expectOn(page.getByRole("region", { name: "Commit of T2" })).toBeFocused();
  await page.keyboard.press("u");
  await page.getByLabel("Why").fill("Not our logo");
  await page.getByLabel("Skip the task").check();
  await expectUsable(page, "undo");
  await button(page, "Undo the task").click();
  await expectOn(page.getByText("T2 has been undone.")).toBeVisible();
  expect(project.filesOn(branch)).not.toContain("logo.png");

  await page.reload();
  await expectOn(cards.first()).toContainText(/T2.*undone/);
  await expectOn(cards.last()).toContainText("T3 Write T3");
  await page.getByRole("region", { name: "Commit of T1", exact: true }).press("r");
  await page.getByLabel("What should change").fill("Number them from one");
  await button(page, "Add the revision").click();
  await expectOn(page.getByRole("region", { name: "Commit of T1-r2" })).toBeVisible();
  expect(host.prompt("T1-r2")).toContain("Number them from one");
});

test("the review shows what will be merged, and a merge outlasts the page", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const run = `test ! -e later.txt || { ${gate.wait}; test ! -e "$SCRATCH/red"; }`;
  const project = await addProject(host, "shop", {}, { ladder: [{ name: "test", run }] });
  const server = await startServer(host);
  const { id, branch } = await server.client.startRun({ project: "shop", tasks: tasksOf(1) });
  await server.reaches(id, "complete");
  const page = await openDashboard(server, `runs/${id}/review`);
  const cards = page.getByRole("region", { name: /^Commit/ });
  await expectOn(cards).toHaveCount(1);

  project.commit({ "theirs.txt": "A colleague's\n" });
  project.git("switch", "-q", branch);
  project.commit({ "mine.txt": "Slipped in\n" }, "Slip something in");
  project.git("merge", "-q", "--no-commit", "main");
  project.commit({ "evil.txt": "In the merge\n" }, "Merge main");
  project.git("switch", "-q", "-c", "elsewhere", "main");
  await expectOn(cards).toContainText([/Slip something in.*by hand.*mine.txt/, /T1/, /evil.txt/]);
  await expectOn(page.getByRole("main")).not.toContainText("theirs.txt");
  await button(page, "By file").click();
  await expectOn(page.locator(".patch summary code")).toContainText(["T1.txt", "evil", "mine"]);
  await expectOn(page.getByRole("main")).not.toContainText("theirs.txt");

  await button(page, "Merge").click();
  const dialog = page.getByRole("dialog");
  await expectOn(dialog).toContainText("elsewhere is not the run's base, which is main.");
  await expectOn(dialog).toContainText("Made by hand: 1 commit.");
  await expectUsable(page, "merge-elsewhere");
  project.git("switch", "-q", "main");
  await expect(server.client.merge(id, { into: "elsewhere" })).rejects.toThrow("is on main now");
  const tip = project.git("rev-parse", `${branch}^`);
  await expect(server.client.merge(id, { tip })).rejects.toThrow("has moved since you looked");
  project.commit({ "later.txt": "Later\n" });
  await expectOn(dialog.getByRole("heading")).toHaveText("Merge into main?");

  host.write({ "../red": "" });
  await button(page, "Merge now").click();
  await gate.reached();
  await page.goto(`${server.url}/runs/${id}/tasks/T1`);
  await expectOn(page.getByText("Merging…")).toBeVisible();
  gate.open();
  const failure = page.getByRole("alert");
  await expectOn(failure).toContainText("the result is red");
  await expectOn(failure).toContainText("Have an agent mend it with “Sync”.");
  await expectOn(failure).not.toContainText("--no-verify");
  await expectUsable(page, "merge-failed");
  await failure.getByText("From a terminal").click();
  await expectOn(failure).toContainText("--no-verify");

  fs.rmSync(`${host.scratch}/red`);
  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Sync").click();
  await button(page, "Sync now").click();
  await expectOn(page.getByText("The run branch has all of its base.")).toBeVisible();
  await expectOn(failure).toBeHidden();
  expect(project.filesOn(branch)).toContain("later.txt");
  await expectOn(title(page)).toContainText("complete");
  await button(page, "Merge").click();
  const begun = page.waitForResponse((response) => response.status() === 202);
  await button(page, "Merge now").click();
  await begun;
  await page.reload();
  await expectOn(page.getByText("Merged into main.")).toBeVisible();
  await expectOn(failure).toBeHidden();
  await expectOn(page.getByText("The run branch has all of its base.")).toBeHidden();
  project.git("reset", "-q", "--hard", "main@{1}");
  await expectOn(page.getByText("Merged into main.")).toBeHidden();
  project.git("branch", "-D", branch);
  await expectOn(page.getByText("The run branch has been deleted.")).toBeVisible();
  await expectOn(button(page, "Merge")).toBeHidden();
});
