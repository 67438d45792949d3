import path from "node:path";
import { findBrowser } from "@pawl/verify";
import { chromium, expect as usualExpect, type Page } from "@playwright/test";
import axe from "axe-core";
import { expect, onTestFinished } from "vitest";

export const expectOn = usualExpect.configure({ timeout: 45_000 });

/** A page in a Chromium of its own. The test fails if it throws, breaks its policy or asks another host. */
export async function openPage(link: string) {
  const executablePath = (await findBrowser(process.env)) ?? undefined;
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(`A dialog: ${dialog.message()}`));
  page.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && complaints.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      new URL(request.url()).origin === new URL(link).origin || complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await browser.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(link);
  return page;
}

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
