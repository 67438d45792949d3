import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { withSight } from "../src/command/widen.ts";
import { rungsOf } from "./detect-harness.ts";

const path = 'export PATH="$PWD/node_modules/.bin:$PATH" &&';

test.each([
  [
    { pretest: "npm run lint", lint: "eslint --fix . || true", test: "node t.js" },
    "npm run test --ignore-scripts",
  ],
  [{ test: "mocha", posttest: "prettier --write ." }, "npm run test --ignore-scripts"],
  [
    { pretest: "xo --fix && npm run gen", gen: "node g.js", test: "ava" },
    `${path} npm run gen && npm run test --ignore-scripts`,
  ],
  [{ test: "standard --fix && mocha -g 'a && b'" }, `${path} mocha -g 'a && b'`],
  [
    {
      pretest: "xo --fix && cd a && node g.js",
      test: "npm run unit",
      unit: "ava",
      preunit: "xo --fix",
    },
    `${path} (cd a && node g.js) && npm run unit --ignore-scripts`,
  ],
  [{ test: "vitest run --changed" }, `${path} vitest run`],
  [{ test: "vitest --changed origin/main --dom" }, `${path} vitest --dom`],
  [{ test: "npm run unit -- -o", unit: "jest --ci" }, `${path} jest --ci`],
  [{ test: "jest --changedSince=main" }, `${path} jest`],
  [{ test: "turbo run test --affected" }, `${path} turbo run test`],
  [{ test: "turbo test --filter=...[origin/main]" }, `${path} turbo test`],
  [{ test: "pnpm --filter '...[main]' run unit" }, `${path} pnpm --recursive run unit`],
  [{ test: "nx affected -t test --base=main" }, `${path} nx run-many -t test`],
  [{ test: "nx affected:test" }, `${path} nx run-many --target=test`],
  [{ test: "lerna run unit --since main" }, `${path} lerna run unit`],
  [
    { pretest: "xo --fix", test: "jest", "test:unit": "jest unit" },
    "npm run test --ignore-scripts",
  ],
  [{ test: "vitest --changed $PAWL_BASE" }, "npm run test"],
])("the tests of %j are run by %s", async (scripts, run) => {
  expect(await rungsOf({ "package.json": { scripts } })).toEqual([`test: ${run}`]);
});

test("another package manager's script is written out", async () => {
  const scripts = { pretest: "eslint --fix .", test: "mocha" };
  expect(await rungsOf({ "package.json": { scripts }, "pnpm-lock.yaml": "" })).toEqual([
    `test: ${path} mocha`,
  ]);
});

test("a member's script is mended in its own folder", async () => {
  expect(
    await rungsOf({
      "package.json": { workspaces: ["p/*"], scripts: { test: "npm test --workspaces" } },
      "p/a/package.json": { scripts: { test: "vitest" } },
      "p/b/package.json": { scripts: { test: "vitest --changed" } },
    }),
  ).toEqual([
    'test: npm run test --workspace ./p/a && (cd p/b && export PATH="$PWD/node_modules/.bin:$PWD/../../node_modules/.bin:$PATH" && vitest)',
  ]);
});

test.each([
  ["npx vitest run --changed", "npx vitest run"],
  ["npm test", `${path} jest`],
  ["npx vitest --changed HEAD~1", "npx vitest --changed HEAD~1"],
  ['npx vitest --changed "$PAWL_BASE"', 'npx vitest --changed "$PAWL_BASE"'],
  ["(cd web && npm test)", "(cd web && npm test)"],
  ["true && cd web && npm test", "true && cd web && npm test"],
  ["npx jest | grep -o ok", "npx jest | grep -o ok"],
  ["npm run lint  &&  true ", "npm run lint  &&  true "],
])("the user's rung %s runs as %s", async (command, expected) => {
  const dir = mkdtempSync(`${tmpdir()}/pawl-widen-`);
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const scripts = { test: "jest --onlyChanged", prelint: " a &&  b", lint: "eslint --fix . " };
  writeFileSync(`${dir}/package.json`, JSON.stringify({ scripts }));
  expect(await withSight(command, dir)).toBe(expected);
});
