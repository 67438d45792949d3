// Makes sure that the tests have a Chromium. It does nothing on a machine that has one.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { installPackages, isProgram } from "./debian.mjs";

const DOWNLOAD_TIMEOUT_MS = 120_000;

const fromRoot = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

if (process.env.PAWL_BROWSER) {
  if (!isProgram(process.env.PAWL_BROWSER)) fail("PAWL_BROWSER does not name a program.");
} else if (
  !(await hasBrowser()) &&
  !download() &&
  !(installPackages(["chromium"]) && (await hasBrowser()))
) {
  fail("The tests need Chromium or Chrome. Install one, or set PAWL_BROWSER to its path.");
}

async function hasBrowser() {
  const names = JSON.parse(readFileSync(fromRoot("packages/verify/src/smoke/browsers.json")));
  if (names.some(isProgram)) return true;
  const { chromium } = await import("playwright-core");
  return existsSync(chromium.executablePath());
}

function download() {
  console.error("No browser found. Downloading Playwright's Chromium.");
  const cli = fromRoot("node_modules/playwright-core/cli.js");
  const { status } = spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], {
    // A failure is a page of stack traces, and there is still the system's package to try.
    stdio: "ignore",
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (status !== 0) console.error("The download failed.");
  return status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
