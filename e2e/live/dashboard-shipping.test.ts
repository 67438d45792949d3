import { expect, test } from "vitest";
import { button, expectOn, expectUsable, openDashboard, title } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { shippingProject } from "./support/shipping.ts";

test("slices are shown with what they wait for, and a run starts from a label", async () => {
  const scripts = ["echo 1 > a/1", "echo needs a/1 > b/2", "echo 3 > c/3"];
  const world = await shippingProject(scripts, { config: { sandbox: false } });
  const { project, repository, agent } = world;
  await project.exits(0, "run");
  await project.exits(0, "project", "add", ".", "--name", "shop");
  const server = await startServer(project);
  const { id } = await project.status();
  const page = await openDashboard(server, `runs/${id}/shipping`);
  const slices = page.getByRole("region", { name: /^Slice/ });
  const ship = async () => {
    await button(page, "Ship now").click();
    await button(page, "Ship").click();
  };

  await ship();
  await expectOn(slices).toContainText([/open.*T1/, /open.*T3/, /waiting.*T2.*It waits for/]);
  const { url } = (await server.client.run(id)).slices[0];
  await expectOn(slices.first().getByRole("link", { name: "Pull request" })).toHaveAttribute(
    "href",
    url!,
  );
  await expectOn(page.getByText("0 of 3 landed tasks merged")).toBeVisible();
  await expectUsable(page, "shipping");
  await repository.merge(Number(url!.split("/").at(-1)), "squash");
  await ship();
  await expectOn(slices).toContainText([/open.*T2/, /open.*T3/, /merged.*T1/]);
  await expectOn(page.getByText("1 of 3 landed tasks merged")).toBeVisible();
  await page.getByRole("link", { name: "Pawl" }).click();
  await expectOn(page.getByText("1 of 3 slices merged")).toBeVisible();

  await repository.openIssue("Paint the shed");
  await repository.label(4, "pawl");
  agent("4", "echo blue > d/shed");
  await page.getByRole("link", { name: "New run", exact: true }).click();
  await page.getByLabel("Label").fill("paul");
  await button(page, "Work on these issues").click();
  await expectOn(page.getByRole("alert")).toContainText('"paul"');
  await page.getByLabel("Label").fill("pawl");
  await button(page, "Work on these issues").click();
  await expectOn(title(page)).toContainText("complete");
  expect((await server.client.runs()).runs[0]).toMatchObject({
    plan: "issues:pawl",
    counts: { committed: 1 },
  });
});
