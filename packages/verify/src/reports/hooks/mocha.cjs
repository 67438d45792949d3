// @ts-nocheck
// Mocha loads this file through MOCHA_OPTIONS. It listens beside the project's own reporter, and
// leaves a report in its own folder.
const { writeFileSync, writeSync } = require("node:fs");
const path = require("node:path");
const { inspect } = require("node:util");

const report = { cwd: process.cwd(), tests: 0, isWhole: false, failures: [] };
const reportFile = path.join(__dirname, `mocha-${process.pid}.json`);
let runner = null;
let ended = 0;
let running = null;

// A Mocha that the tests start is no part of this run.
const options = (process.env.MOCHA_OPTIONS || "").replace(` --require "${__filename}"`, "");
if (options === "") delete process.env.MOCHA_OPTIONS;
else process.env.MOCHA_OPTIONS = options;

// Under `--parallel`, the main process hears of every worker's tests.
if (process.env.MOCHA_WORKER_ID === undefined) process.on("exit", finish);

exports.mochaGlobalSetup = function () {
  runner = this;
  runner.on("test", (test) => (running = test));
  runner.on("test end", () => ended++);
  runner.on("pass", () => report.tests++);
  runner.on("end", () => (report.isWhole = report.failures.length === 0 || !runner.suite.bail()));
  runner.on("fail", (test, error) => {
    if (test.type !== "hook") report.tests++;
    report.failures.push({ ...placeOf(test), ...causeOf(error) });
  });
};

function finish(code) {
  // A wrapper such as mochapack reads Mocha's options, and may never call the setup above.
  if (runner === null && !/[\\/](?:_?mocha|cli)(?:\.c?js)?$/.test(process.argv[1])) return;
  if (code === 0 && !report.isWhole) {
    // Some projects end the process in a last hook, once every test has passed.
    report.isWhole = ended > 0 && ended === runner.total && report.failures.length === 0;
    if (!report.isWhole) failEarlyExit();
  }
  if (runner === null && report.failures.length === 0) return;
  try {
    writeFileSync(reportFile, JSON.stringify(report));
  } catch {
    // The log is read instead.
  }
}

function failEarlyExit() {
  const message = "The process exited with status 0 before Mocha had run all tests";
  Error.stackTraceLimit = 30;
  const { stack } = new Error(message);
  const frames = stack.split("\n").filter((line) => !line.includes(__filename));
  const place = running === null ? { file: null, titles: [] } : placeOf(running);
  report.failures.push({ ...place, stack: frames.join("\n") });
  writeSync(2, `\n${frames.join("\n")}\n`);
  process.exitCode = 1;
}

function placeOf(test) {
  return { file: test.file || (test.parent && test.parent.file) || null, titles: test.titlePath() };
}

function causeOf(error) {
  const { stack, message = "", expected, actual, showDiff } = Object(error);
  const text = String(stack || "");
  // A library may change the message after the stack was taken.
  const cause = { stack: text.includes(String(message)) ? text : `${String(message)}\n${text}` };
  if (showDiff === false || expected === undefined) return cause;
  return { ...cause, expected: show(expected), actual: show(actual) };
}

function show(value) {
  return inspect(value, { depth: 6, breakLength: Infinity, compact: true, maxStringLength: 400 });
}
