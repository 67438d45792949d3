import { expect, test } from "vitest";
import {
  button,
  expectOn,
  expectUsable,
  openDashboard,
  openPage,
  openTab,
  title,
} from "../support/browser.ts";
import { createGate } from "../support/gate.ts";
import { createFolder, doTask } from "../support/project.ts";
import { addProject, adminToken, startServer, tasksOf } from "../support/server.ts";

const asks = 'echo "<promise>DECIDE:Which way for $PAWL_TASK_ID?</promise>"';

async function blockedRun() {
  const host = createFolder();
  const script = `case $PAWL_TASK_ID in T1) ${doTask};; *) ${asks};; esac`;
  await addProject(host, "a", {}, { keepGoing: true }, script);
  const server = await startServer(host);
  const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(3) });
  await server.reaches(id, "blocked");
  const newLink = async (...args: string[]) => (await host.exits(0, "dashboard", ...args)).stdout;
  return { host, server, id, newLink };
}

test("a link works once, a bad one signs nobody out, and signing out ends every tab", async () => {
  const { host, server, id, newLink } = await blockedRun();
  const page = await openDashboard(server, `runs/${id}`);
  await expectOn(button(page, "Skip")).toHaveCount(2);

  const revoked = (await host.exits(0, "token", "create", "--name", "old")).stdout;
  await host.exits(0, "token", "revoke", "old");
  for (const link of [server.printed.link, `${server.url}/#token=${revoked}`]) {
    const tab = await openTab(page, link);
    await expectOn(tab.getByText("You are still signed in")).toBeVisible();
    await expectOn(tab.getByRole("region", { name: "Needs you" })).toBeVisible();
    await tab.close();
  }

  // This tab hears nothing of the sign-out, as if it had been frozen.
  const deaf = await page.context().newPage();
  await deaf.addInitScript('addEventListener("storage", (e) => e.stopImmediatePropagation())');
  await deaf.goto(page.url());
  await deaf.getByLabel("Answer for T2").fill("A private thought");
  await deaf.route("**/v1/me*", () => {});
  const [other, token] = [
    await openTab(page, page.url()),
    await page.evaluate('localStorage.getItem("pawl-token")'),
  ];
  await button(page, "Sign out").click();
  await expectOn(title(page)).toHaveText("Sign in");
  await expectOn(title(other)).toHaveText("Sign in");
  const refused = deaf.waitForResponse(/\/skip/);
  await button(deaf, "Skip").first().click();
  expect((await refused).status()).toBe(401);
  await deaf.unrouteAll();
  await expectOn(title(deaf)).toHaveText("Sign in");
  expect((await server.client.run(id)).tasks[1].state).toBe("blocked");
  expect(await page.evaluate("localStorage.length")).toBe(0);
  const bearer = { authorization: `Bearer ${String(token)}` };
  expect((await server.call("GET", "/v1/runs", undefined, bearer)).status).toBe(401);

  await page.goto(server.printed.link);
  await expectOn(page.getByRole("alert")).toContainText("That link has been used");
  await page.goto(await newLink());
  await expectOn(title(page)).toHaveText("Runs");
  await button(page, "Sign out").click();
  await expectOn(title(page)).toHaveText("Sign in");
  await page.goto(`${server.url}/#token=${adminToken}`);
  await expectOn(title(page)).toHaveText("Runs");
});

test("a read-only user sees no control that changes anything", async () => {
  const { server, id, newLink } = await blockedRun();
  const page = await openPage(await newLink("--read-only"));
  const forReading = /^(Sign out|By commit|By file|Seen|(all|blocked|committed) \d)$/;
  for (const [path, content] of [
    ["", "Which way for T2?"],
    ["new", "cannot start a run"],
    [`runs/${id}`, "Which way for T3?"],
    [`runs/${id}/tasks/T1`, "Attempt 1"],
    [`runs/${id}/tasks/T2`, "Attempt 1"],
    [`runs/${id}/shipping`, "Nothing has been shipped"],
    [`runs/${id}/review`, "T1.txt"],
  ]) {
    await page.goto(`${server.url}/${path}`);
    await expectOn(page.getByRole("main")).toContainText(content);
    await expectOn(page.getByText("Loading…")).toHaveCount(0);
    const names = await page.getByRole("button").allInnerTexts();
    expect(
      names.filter((name) => !forReading.test(name)),
      path,
    ).toEqual([]);
    await expectOn(page.locator("textarea, input:not([type=search]), a[href^='/new']")).toHaveCount(
      0,
    );
  }
  await expectUsable(page, "read-only");
});

test("with eight tabs on unfinished runs, Cancel is sent, and a suspended server is noticed", async () => {
  const host = createFolder();
  const gate = createGate(host);
  await addProject(host, "a", {}, {}, gate.wait);
  const server = await startServer(host, "--slots", "1");
  const page = await openDashboard(server);
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    const { id } = await server.client.startRun({ project: "a", tasks: tasksOf(1, `R${count}-`) });
    const tab = await openTab(page, `${server.url}/runs/${id}`);
    await expectOn(title(tab)).toContainText(/running|waiting/);
    tabs.push({ id, tab });
  }
  await button(tabs[0].tab, "Cancel").click();
  await button(tabs[0].tab, "Cancel the run").click();
  await server.reaches(tabs[0].id, "cancelled");
  for (const { tab } of tabs) await tab.close();

  server.signal("SIGSTOP");
  await expectOn(page.getByText(/Out of date since/)).toBeVisible();
  server.signal("SIGCONT");
  await expectOn(page.getByText(/Out of date since/)).toBeHidden();
});
