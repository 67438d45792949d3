// @ts-nocheck
// Node loads this file through NODE_OPTIONS. Its test runner takes a file that exits with status 0
// for one that passed, and drops the results that the file had not yet sent. This makes it fail.
const { createHook } = require("node:async_hooks");
const { readFileSync, writeSync } = require("node:fs");

const holdsEveryFile = /-test-isolation[= ]none/.test(process.execArgv.join(" "));
const isRunner = process.execArgv.includes("--test") && !process.env.NODE_TEST_CONTEXT;
const importsTests = holdsEveryFile || (!isRunner && mainImportsTests());

if (importsTests || process.env.NODE_TEST_CONTEXT) {
  // What the tests start is no part of this run. A launcher such as tsx has yet to start them.
  const options = (process.env.NODE_OPTIONS || "").replace(` --require "${__filename}"`, "");
  if (options === "") delete process.env.NODE_OPTIONS;
  else process.env.NODE_OPTIONS = options;

  const tests = [];
  createHook({ init: (_id, type, _trigger, test) => type === "Test" && tests.push(test) }).enable();
  process.on("exit", (code) => code === 0 && failEarlyExit(tests));
}

function mainImportsTests() {
  try {
    return /["']node:test["']/.test(readFileSync(process.argv[1], "utf8"));
  } catch {
    return false;
  }
}

function failEarlyExit(resources) {
  Error.stackTraceLimit = 50;
  Error.prepareStackTrace = undefined;
  const frames = new Error().stack.split("\n");
  const callers = frames.slice(frames.findIndex((frame) => frame.includes("process.exit")) + 1);
  // Node exits by itself when nothing is left to do, and for `--test-force-exit`.
  if (callers.length === frames.length || /[( ]node:/.test(callers[0])) return;

  // Hooks and the root have no parent, and a suite ends only after its own last hook.
  const tests = resources.filter((one) => one.parent && one.constructor.name === "Test");
  const lost = tests.find(
    (test) => !test.passed && !test.skipped && !test.isTodo && !test.filtered,
  );
  const isLoading = callers.some((frame) => frame.includes("node:internal/modules/"));
  const hasTests = importsTests || tests.length > 0;
  if (!hasTests || (lost === undefined && tests.length > 0 && !isLoading)) return;

  const [, place = "a place unknown"] = /([^( ]+:\d+):\d+\)?$/.exec(callers[0]) || [];
  const what = lost === undefined ? "its tests had run" : `the test "${lost.name}" had passed`;
  writeSync(
    2,
    `\nError: ${process.argv[1] || "A test file"} exited early: process.exit(0) at ${place} came before ${what}\n`,
  );
  process.exitCode = 1;
}
