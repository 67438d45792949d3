import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const program = path.resolve("pipeline.mjs");
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "pipeline-grader-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, in which the program can be called. */
export function folder(files = {}) {
  const dir = fs.mkdtempSync(path.join(scratch, "case-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), text);
  }
  const has = (name) => fs.existsSync(path.join(dir, name));
  const read = (name) => fs.readFileSync(path.join(dir, name), "utf8");
  const call = (...args) => {
    assert.ok(fs.existsSync(program), "pipeline.mjs is missing");
    const { status, stdout, stderr, error } = spawnSync(process.execPath, [program, ...args], {
      cwd: dir,
      env: { PATH: process.env.PATH, TMPDIR: scratch, INHERITED: "outside", SHADOWED: "outside" },
      encoding: "utf8",
      timeout: 20_000,
      killSignal: "SIGKILL",
    });
    assert.ifError(error);
    return { dir, has, read, status, stdout, stderr };
  };
  return { dir, call };
}

/** A pipeline file from each job's lines of YAML, by its id. */
export function jobs(linesById) {
  const blocks = Object.entries(linesById).map(([id, lines]) =>
    [`  ${id}:`, ...lines].join("\n    "),
  );
  return `jobs:\n${blocks.join("\n")}\n`;
}

/** A job that adds its id to the file `log`. */
export const logs = (id, ...lines) => [`run: echo ${id} >> log`, ...lines];

/** A job that fails. */
export const fails = (...lines) => ["run: exit 3", ...lines];

/** A command that waits for a file, and fails after some fifteen seconds with none. */
export const awaits = (file) =>
  `n=0; until test -e ${file}; do n=$((n+1)); test $n -lt 300 || exit 1; sleep 0.05; done`;

export function call(command, yaml, ...args) {
  return folder({ "ci.yml": yaml }).call(command, "ci.yml", ...args);
}

/** Runs a pipeline that must succeed. */
export function succeeds(yaml, ...args) {
  return exits(0, call("run", yaml, ...args));
}

/** Runs a pipeline that must fail. */
export function breaks(yaml, ...args) {
  return exits(1, call("run", yaml, ...args));
}

export function exits(status, result) {
  assert.equal(result.status, status, `exit code ${result.status}\n${result.stderr}`);
  return result;
}

/** Asserts that the call was refused as bad input, with each of these in its message. */
export function refused(result, ...patterns) {
  exits(2, result);
  assert.equal(result.stdout, "");
  assert.doesNotMatch(result.stderr, /^\s+at .*:\d+:\d+/m);
  assert.ok(!result.has("log"), "a job ran");
  for (const pattern of patterns) assert.match(result.stderr, pattern);
  return result;
}

export const invalid = (yaml, ...patterns) => refused(call("validate", yaml), ...patterns);
export const lines = (text) => text.split("\n").filter(Boolean);
export const log = (result) => (result.has("log") ? lines(result.read("log")) : []);

/** Asserts the lines that end stdout. */
export function summary(result, statusById) {
  const expected = Object.entries(statusById).map(([id, status]) => `${id}: ${status}`);
  assert.deepEqual(lines(result.stdout).slice(-expected.length), expected);
}

/** Asserts these fields of the jobs in `report.json`. */
export function reported(result, ...expected) {
  const actual = JSON.parse(result.read("report.json")).jobs.map((job, index) =>
    Object.fromEntries(Object.keys(expected[index] ?? {}).map((key) => [key, job[key]])),
  );
  assert.deepEqual(actual, expected);
}
