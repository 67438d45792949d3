import type { Browser, Page, Request } from "playwright-core";

const LOAD_TIMEOUT_MS = 30_000;
const SETTLE_TIMEOUT_MS = 3000;
const SCREENSHOT_TIMEOUT_MS = 10_000;
const MAX_PROBLEMS = 5;

export interface Visit {
  path: string;
  /** None names the port, so that the same failure reads the same on the next attempt. */
  problems: string[];
  screenshot: string | null;
}

/** Opens a path in a fresh profile. What the page does wrong is a problem, never a throw. */
export async function visit(
  browser: Browser,
  origin: string,
  path: string,
  screenshot: string,
): Promise<Visit> {
  const problems = new Set<string>();
  const report = (problem: string): void => {
    if (problems.size < MAX_PROBLEMS) problems.add(problem.replaceAll(origin, ""));
  };
  const page = await browser.newPage();
  watchLoading(page, origin, report);
  await watchErrors(page, report);
  await load(page, `${origin}/${path.replace(/^\//, "")}`, report);
  const saved = await page.screenshot({ path: screenshot, timeout: SCREENSHOT_TIMEOUT_MS }).then(
    () => screenshot,
    () => null,
  );
  // The result is built before closing the page, which fails every request that is still loading.
  const result = { path, problems: [...problems], screenshot: saved };
  await page.close();
  return result;
}

function watchLoading(page: Page, origin: string, report: (problem: string) => void): void {
  const isOwnAsset = (request: Request): boolean =>
    request.url().startsWith(`${origin}/`) &&
    ["script", "stylesheet"].includes(request.resourceType());
  const name = (request: Request): string => `the ${request.resourceType()} ${request.url()}`;

  page.on("crash", () => report("the page crashed"));
  page.on("response", (response) => {
    if (response.status() >= 400 && isOwnAsset(response.request()))
      report(`${name(response.request())} answered with status ${response.status()}`);
  });
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText;
    // Chromium aborts a request that had a bad status, or whose page has moved on.
    if (reason !== "net::ERR_ABORTED" && isOwnAsset(request))
      report(`${name(request)} did not load: ${reason}`);
  });
}

/** Chromium is asked directly, because Playwright's `pageerror` has no place for a syntax error. */
async function watchErrors(page: Page, report: (problem: string) => void): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Runtime.exceptionThrown", ({ exceptionDetails }) => {
    const { exception, lineNumber, stackTrace, text } = exceptionDetails;
    const url = exceptionDetails.url ?? stackTrace?.callFrames[0]?.url;
    const place = url ? ` at ${url}:${lineNumber + 1}` : "";
    const thrown = String(exception?.description ?? exception?.value ?? text);
    report(`page error${place}: ${thrown.replace(/\n +at .*/s, "")}`);
  });
  await devtools.send("Runtime.enable");
}

async function load(page: Page, url: string, report: (problem: string) => void): Promise<void> {
  try {
    const response = await page.goto(url, { timeout: LOAD_TIMEOUT_MS });
    if (response !== null && response.status() >= 400)
      return report(`the page answered with status ${response.status()}`);
  } catch (error) {
    return report(
      `the page did not load: ${(error as Error).message.replace(/^page\.goto: |\n.*/gs, "")}`,
    );
  }
  // Many pages only throw once their data has come. One that polls never goes quiet, which is no fault.
  await page.waitForLoadState("networkidle", { timeout: SETTLE_TIMEOUT_MS }).catch(() => {});
}
