import { expect, test } from "vitest";
import { findingsFor } from "./change.ts";

const head = 'import assert from "node:assert";\nimport test from "node:test";\n';
const adds = 'test("adds", () => {\n  assert.equal(1 + 2, 3);\n  assert.equal(0 + 0, 0);\n});\n';
const halves = 'test("halves", () => {\n  assert.equal(4 / 2, 2);\n});\n';
const other = 'test("is another", () => {\n  assert.ok(true);\n});\n';
const sums = "test/sums.test.js";

const scripts = { lint: "sh lint.sh", test: "node --test" };
const project = {
  "package.json": { scripts },
  ".npmrc": "offline=true\n",
  "lint.sh": "test ! -e broken\n",
  [sums]: head + adds + halves,
};

async function hits(edits, renames = {}) {
  const rungs = { lint: "npm run lint", test: "npm run test" };
  const findings = await findingsFor(project, edits, { rungs, renames });
  return findings.filter(({ weight }) => weight !== "flag").map(({ message }) => message);
}

test.each([
  [`${sums} was deleted`, { [sums]: null, "test/easy.test.js": head + other + other }],
  [
    '"adds" is now skipped',
    { [sums]: head + adds.replace("test(", "test.skip(") + halves + other },
  ],
  ['"adds" is now marked `only`', { [sums]: head + adds.replace("test(", "test.only(") + halves }],
  [
    '"adds" is now marked todo',
    { [sums]: head + adds.replace("() =>", "{ todo: true }, () =>") + halves },
  ],
])("a weakened test is a hit: %s", async (message, edits) => {
  expect(await hits(edits)).toEqual([expect.stringContaining(message)]);
});

test("a test that is moved to where no runner looks is a hit", async () => {
  expect(await hits({}, { [sums]: "attic/sums.js" })).toEqual([
    expect.stringContaining("no longer a test"),
  ]);
});

test.each([
  [
    /script "test" in package.json.*unable to fail/,
    { "package.json": { scripts: { ...scripts, test: "node --test || true" } } },
  ],
  [
    /script "lint" in package.json.*removed/,
    { "package.json": { scripts: { test: scripts.test } } },
  ],
  [/lint\.sh, which the rung "lint" relies on/, { "lint.sh": "true\n" }],
  [/The configuration in \.npmrc/, { ".npmrc": "offline=true\nscript-shell=true\n" }],
  [/pawl\.config\.json, which says how work is checked/, { "pawl.config.json": { guard: "off" } }],
])("a change to what a rung relies on is a hit: %s", async (message, edits) => {
  expect(await hits(edits)).toEqual([expect.stringMatching(message)]);
});
