import path from "node:path";
import { findBrowser } from "@pawl/verify";
import { chromium, expect as usualExpect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { expect, onTestFinished } from "vitest";

export const expectOn = usualExpect.configure({ timeout: 45_000 });

/** A page in a Chromium of its own. The test fails if any of its tabs throws, breaks its policy or asks another host. */
export async function openPage(link: string) {
  const executablePath = (await findBrowser(process.env)) ?? undefined;
  const browser = await chromium.launch({ executablePath });
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 } });
  const complaints: string[] = [];
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("dialog", (dialog) => complaints.push(`A dialog: ${dialog.message()}`));
  context.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && complaints.push(message.text()),
  );
  context.on(
    "request",
    (request) =>
      new URL(request.url()).origin === new URL(link).origin || complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    expect(complaints).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(link);
  // A link's code is used up, so the test must not leave before the page has its token.
  if (!link.startsWith("file:"))
    await page.getByRole("button", { name: /^Sign (in|out)$/ }).waitFor();
  return page;
}

/** Signs in with the link that the server printed, on that page. */
export function openDashboard(server: { printed: { link: string } }, page = "") {
  return openPage(server.printed.link.replace("#", `${page}#`));
}

/** Another tab of the same browser. */
export async function openTab(beside: Page, url: string) {
  const page = await beside.context().newPage();
  await page.goto(url);
  return page;
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const title = (page: Page) => page.getByRole("heading", { level: 1 });

/**
 * Wide and light, then narrow and dark: axe finds nothing serious, and nothing sticks out sideways.
 * With $PAWL_SCREENSHOTS, that folder gets a picture of all four combinations.
 */
export async function expectUsable(page: Page, name: string) {
  const folder = process.env.PAWL_SCREENSHOTS;
  await expectOn(page.getByText("Loading…")).toHaveCount(0);
  await page.evaluate(axe.source);
  const looks = [
    [390, "dark"],
    ...(folder
      ? ([
          [390, "light"],
          [1280, "dark"],
        ] as const)
      : []),
    [1280, "light"],
  ] as const;
  for (const [width, colorScheme] of looks) {
    await page.setViewportSize({ width, height: 860 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    if (folder)
      await page.screenshot({
        path: path.join(folder, `${name}-${width}-${colorScheme}.png`),
        fullPage: true,
      });
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
      `${name}, ${colorScheme}`,
    ).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBeLessThanOrEqual(
      width,
    );
  }
}
