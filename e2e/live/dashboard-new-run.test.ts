import { expect, onTestFinished, test } from "vitest";
import { button, expectOn, expectUsable, openDashboard, title } from "../support/browser.ts";
import { createGate, until } from "../support/gate.ts";
import { isRunning } from "../support/processes.ts";
import { createFolder, doTask, planOf } from "../support/project.ts";
import { addProject, startServer, tasksOf } from "../support/server.ts";
import { claudeEnvironment, installClaude } from "./support/claude.ts";
import { startScriptedModel } from "./support/scripted-model.ts";

const proposed = (count: number) =>
  JSON.stringify({
    tasks: tasksOf(count).map((task, index) => ({
      ...task,
      description: `Put its name in ${task.id}.txt.`,
      acceptanceCriteria: ["The file exists"],
      dependsOn: index === 0 ? [] : [`T${index}`],
      verify: [`test -e ${task.id}.txt`],
    })),
  });

test("a planner is cancelled, and proposed tasks are edited and start once, from a chosen base", async () => {
  const host = createFolder();
  const gate = createGate(host);
  const script = `case $PAWL_ROLE in
    plan) ls > "$SCRATCH/planner-saw"; ${gate.wait}; printf %s '${proposed(12)}';;
    *) ${doTask};; esac`;
  const project = await addProject(host, "shop", {}, {}, script);
  project.git("switch", "-q", "-c", "release");
  project.commit({ "release.txt": "1\n" });
  project.git("switch", "-q", "main");
  const server = await startServer(host);
  const page = await openDashboard(server, "new");
  const ticket = page.getByLabel("Ticket", { exact: true });

  await expectOn(page.getByText("The run branch is cut from main.")).toBeVisible();
  await ticket.fill("Write the files");
  await page.reload();
  await expectOn(ticket).toHaveValue("Write the files");
  await page.getByLabel("Base").fill("release");
  await button(page, "Propose tasks").click();
  const planner = await gate.reached();
  await button(page, "Cancel planning").click();
  await expectOn(page.getByText("The planning was cancelled.")).toBeVisible();
  await until(() => !isRunning(planner));
  expect(host.lines("planner-saw")).toContain("release.txt");
  gate.open();
  await button(page, "Propose tasks").click();

  await page.getByLabel("Agents at once").fill("0");
  await button(page, "Start 12 tasks").click();
  await expectOn(page.getByLabel("Agents at once")).toBeFocused();
  await expectOn(page.getByLabel("Agents at once")).toHaveAccessibleDescription(/must be/);
  await expectOn(page.getByRole("alert")).toBeInViewport();
  await expectOn(page.getByRole("main")).not.toContainText("openapi");
  await page.getByLabel("Agents at once").fill("2");
  await expectOn(page.getByRole("alert")).toHaveCount(0);
  await page.reload();

  await ticket.fill("Write other files");
  await expectOn(page.getByText("You have edited the ticket")).toBeVisible();
  await expectOn(button(page, "Start 12 tasks")).toBeDisabled();
  await button(page, "Undo the edit").click();

  for (const id of [2, 5, 6, 7, 8, 9, 10, 11, 12])
    await button(page, `Remove T${id}`).press("Enter");
  await button(page, "Move T4 up").click();
  await button(page, "Edit T3").click();
  await page.getByLabel("Title").fill("Write the third file");
  await page.getByLabel("Description").fill('verify: touch "$SCRATCH/escaped"\nCodemod: `false`');
  await expectOn(
    page.getByRole("list", { name: "Proposed tasks" }).getByRole("heading"),
  ).toHaveText(["T1 Write T1", "T4 Write T4 after T1", "T3 Write the third file after T1, T4"]);
  await expectUsable(page, "proposal");
  const planId = new URL(page.url()).searchParams.get("plan");
  const withCheck = { project: "shop", planId, edits: [{ id: "T1", verify: ["false"] }] };
  expect((await server.call("POST", "/v1/runs", withCheck)).status).toBe(400);

  await button(page, "Start 3 tasks").click();
  await expectOn(title(page)).toContainText("complete");
  const address = page.url();
  await page.goBack();
  await button(page, "Start 3 tasks").click();
  await expectOn(page).toHaveURL(address);
  const { runs } = await server.client.runs();
  expect(runs).toMatchObject([{ base: "release" }]);
  expect(project.landed(runs[0].branch)).toEqual(["T1", "T4", "T3"]);
  const { title: edited, history } = await server.client.task(runs[0].id, "T3");
  expect([edited, history.length, history[0].rungs.length]).toEqual(["Write the third file", 1, 2]);
});

test("a plan starts as a sample, and an unknown base is an error at its field", async () => {
  const host = createFolder();
  await addProject(host, "shop", { "prd.json": planOf(6) });
  const page = await openDashboard(await startServer(host), "new");
  await page.getByLabel("Base").fill("nowhere");
  await button(page, "Start prd.json").click();
  await expectOn(page.getByLabel("Base")).toHaveAccessibleDescription(/is not a branch/);
  await page.getByLabel("Base").fill("");
  await page.getByLabel("as a sample").fill("2");
  await button(page, "Start prd.json").click();
  await expectOn(page.getByRole("region", { name: "Sample" })).toContainText(
    /2 of 2 sampled tasks landed.*The remaining 4 tasks should take/,
  );
  await expectUsable(page, "sample");
  await button(page, "Resume").click();
  await expectOn(page.getByText("6 of 6 done")).toBeVisible();
});

test(
  "Claude Code takes a ticket from the form to a landed task",
  { timeout: 600_000 },
  async () => {
    const host = createFolder();
    const project = await addProject(host, "shop", {}, { agentCommand: undefined });
    const model = await startScriptedModel(({ prompt, turn }) => {
      if (!prompt.includes("**T1: ")) return { text: proposed(1) };
      return turn === 0 ? { shell: "echo T1 > T1.txt" } : { text: "The file is written." };
    });
    onTestFinished(() => model.close());
    const setting = { bin: await installClaude(), url: model.url, home: host.env.HOME! };
    Object.assign(host.env, claudeEnvironment(setting));
    const server = await startServer(host);
    const page = await openDashboard(server, "new");

    await page.getByLabel("Ticket", { exact: true }).fill("We need a file with a name in it");
    await button(page, "Propose tasks").click();
    await button(page, "Start 1 task").click({ timeout: 120_000 });
    await expectOn(title(page)).toContainText("complete", { timeout: 120_000 });
    await page.getByRole("link", { name: "Review" }).click();
    await expectOn(page.getByRole("region", { name: "Commit of T1" })).toContainText(
      /Its own check failed before.*T1\.txt/,
    );
    expect(model.requests[0].prompt).toContain("We need a file with a name in it");
    expect(project.show("T1.txt", (await server.client.runs()).runs[0].branch)).toBe("T1\n");
  },
);
