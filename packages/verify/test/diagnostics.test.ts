import { describe, expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

const PROJECT = {
  "go.mod": "module example.com/demo\n",
  "packages/a/package.json": { name: "@demo/a" },
  "packages/b/package.json": { name: "@demo/b" },
};
const chatter = ["GET /orders/# 200", "Error: retry # failed", "[db] 12:30:# connected"];
const noise = Array.from(
  { length: 5000 },
  (_, n) => `${chatter[n % 3].replace("#", String(n))}\n`,
).join("");

function replay(output, command = "cat output; exit 1") {
  return scratchProject({ ...PROJECT, output }).run(command);
}

function places({ diagnostics }) {
  return diagnostics.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
}

const sumTest = (folder) => [
  `${folder}src/sum.test.ts:4 sum > adds (1 + 2)`,
  `${folder}src/sum.test.ts:7 sum > it's deep`,
];
const goTests = ["calc/calc_test.go:6 TestAdd/small_numbers", "calc/calc_test.go:12 TestPanics"];
const nodeTests = ["nt/broken.test.js:1 null", "nt/cart.test.js:6 cart > adds up prices"];
const ruffRules = ["test_sum.py:1 I001", "test_sum.py:1 F401"];

// The capture, its diagnostics, its causes, its count of tests and the command to rerun.
describe.each([
  [
    "prettier-check",
    ["src/cart.ts:null format", "PLAN.json:null format"],
    ["Prettier"],
    null,
    "npx prettier --check src/cart.ts PLAN.json",
  ],
  [
    "biome",
    [
      "lint/a.js:2 lint/suspicious/noDebugger",
      "lint/a.js:3 lint/suspicious/noDoubleEquals",
      "lint/a.js:null format",
      "lint/a.js:1 lint/correctness/noUnusedVariables",
    ],
    ["Using == may be unsafe"],
    null,
    "npx biome check lint/a.js",
  ],
  [
    "eslint",
    [
      "lint/a.js:2 no-debugger",
      "lint/a.js:3 eqeqeq",
      "lint/b.js:1 null",
      "lint/a.js:1 no-unused-vars",
    ],
    ["Expected '===' and instead saw '=='", "Parsing error"],
    null,
    "npx eslint lint/a.js lint/b.js",
  ],
  [
    "oxlint",
    ["src/cart.ts:2 eslint(no-unused-vars)", "src/cart.ts:3 eslint(no-debugger)"],
    ["never used"],
    null,
    null,
  ],
  [
    "oxlint-agent",
    expect.arrayContaining(["lint/b.js:1 null", "lint/a.js:2 eslint(no-debugger)"]),
    ["Unexpected token"],
    null,
    "npx oxlint lint/b.js",
  ],
  [
    "tsc",
    ["src/cart.ts:4 TS2322", "src/cart.ts:6 TS2322"],
    ["property 'n' are incompatible"],
    null,
    null,
  ],
  [
    "tsc-pretty",
    ["lint/t.ts:1 TS2322", "lint/t.ts:2 TS2322"],
    ["'string' is not assignable"],
    null,
    null,
  ],
  [
    "vitest",
    [
      "test/broken.test.js:1 null",
      "test/cart.test.js:6 cart > adds up prices",
      "test/cart.test.js:9 cart > has an owner",
    ],
    ['+   "sum": -5', "at src/cart.ts:4"],
    3,
    "npx vitest run test/broken.test.js test/cart.test.js",
  ],
  [
    "vitest-3",
    ["src/broken.test.ts:1 null", ...sumTest("")],
    ["expected 2 to be 3"],
    3,
    "npx vitest run src/broken.test.ts src/sum.test.ts",
  ],
  [
    "pnpm-r",
    sumTest("packages/a/"),
    ["expected 2 to be 3"],
    4,
    "(cd packages/a && npx vitest run src/sum.test.ts)",
  ],
  [
    "turbo",
    sumTest("packages/a/"),
    ["expected 2 to be 3"],
    4,
    "(cd packages/a && npx vitest run src/sum.test.ts)",
  ],
  [
    "jest",
    [
      "jest/sum.test.cjs:4 sum › adds (1 + 2)",
      "jest/sum.test.cjs:7 sum › it's deep",
      "jest/broken.test.cjs:1 null",
    ],
    ["Expected: 3\n  Received: 2", "Cannot find module"],
    3,
    "npx jest --runTestsByPath jest/sum.test.cjs jest/broken.test.cjs",
  ],
  [
    "node-tap",
    nodeTests,
    ["-1 !== 5", "export named 'nope'"],
    4,
    "node --test nt/broken.test.js nt/cart.test.js",
  ],
  [
    "node-spec",
    nodeTests,
    ["-1 !== 5", "export named 'nope'"],
    4,
    "node --test nt/broken.test.js nt/cart.test.js",
  ],
  [
    "tape",
    [
      "test/math.js:6 adds",
      "test/math.js:7 adds",
      "test/math.js:13 keeps the # order",
      "test/math.js:28 parses",
    ],
    ["two and two\n  expected: 4\n  actual: 0", "actual: { a: [ 1, 2 ] }", "TypeError: no input"],
    4,
    null,
  ],
  [
    "tap",
    [
      "tt/crash.test.js:null tt/crash.test.js",
      "tt/math.test.js:6 adds",
      "tt/math.test.js:7 adds",
      "tt/math.test.js:13 lists > keeps the # order",
      "tt/math.test.js:28 parses",
    ],
    ["Cannot find module './nope'", "-3\n  +-1", "no input\n  at src/math.js:2"],
    5,
    "npx tap --disable-coverage --allow-empty-coverage tt/crash.test.js tt/math.test.js",
  ],
  [
    "playwright",
    [
      "e2e/page.spec.ts:2 opens",
      "e2e/sum.spec.ts:4 sum › adds (1 + 2)",
      "e2e/sum.spec.ts:7 sum › it's deep",
    ],
    ["Expected: 3\n  Received: 2"],
    4,
    "npx playwright test e2e/page.spec.ts:2 e2e/sum.spec.ts:3 e2e/sum.spec.ts:6",
  ],
  ["ruff", ruffRules, ["`os` imported but unused"], null, "ruff check test_sum.py"],
  ["ruff-concise", ruffRules, ["`os` imported but unused"], null, "ruff check test_sum.py"],
  ["ruff-format", ["test_sum.py:4 format"], ["ruff"], null, "ruff format --check test_sum.py"],
  ["mypy", ["test_sum.py:5 return-value"], ['got "int", expected "str"'], null, "mypy test_sum.py"],
  [
    "pytest",
    ["test_sum.py:9 TestSum::test_adds", "test_sum.py:13 test_each[a b]", "test_sum.py:17 test_db"],
    ["assert 2 == 3", "no database"],
    3,
    "pytest test_sum.py::TestSum::test_adds 'test_sum.py::test_each[a b]' test_sum.py::test_db",
  ],
  [
    "pytest-collect",
    ["test_broken.py:1 null"],
    ["No module named 'gone'"],
    null,
    "pytest test_broken.py",
  ],
  ["go-build", ["bad/bad.go:3 null"], ["undefined: nope"], null, "go vet ./bad"],
  [
    "go-vet",
    ["bad/bad.go:3 null", "vet/vet.go:5 null"],
    ["wrong type string"],
    null,
    "go vet ./bad ./vet",
  ],
  ["gofmt-d", ["calc/calc.go:null format"], ["gofmt"], null, "gofmt -d calc/calc.go"],
  [
    "go-test",
    goTests,
    ["got -1, want 3", "nil map"],
    null,
    "go test example.com/demo/calc -run '^(TestAdd|TestPanics)$'",
  ],
  [
    "go-test-v",
    goTests,
    ["got -1, want 3", "nil map"],
    null,
    "go test example.com/demo/calc -run '^(TestAdd|TestPanics)$'",
  ],
  [
    "cargo-build",
    ["src/lib.rs:14 E0308"],
    ["expected `i32`, found `&str`"],
    null,
    "cargo check --workspace --all-targets",
  ],
  ["cargo-clippy", ["src/lib.rs:1 clippy::needless_return"], ["unneeded `return`"], null, null],
  ["cargo-fmt", ["src/lib.rs:1 format"], ["rustfmt"], null, "cargo fmt --all --check"],
  [
    "cargo-test",
    ["src/lib.rs:6 tests::adds"],
    ["left: -1\n   right: 3"],
    null,
    "cargo test -- --exact tests::adds",
  ],
])("%s", (tool, expected, causes, tests, rerun) => {
  test.each([
    ["alone", ""],
    ["in 10,000 lines of noise", noise],
  ])("%s", async (_, around) => {
    const facts = await replay(around + captured(tool) + around);
    expect(places(facts)).toEqual(expected);
    expect(facts).toMatchObject({ tests, rerun });
    for (const text of [facts.diagnostics[0].file, ...causes])
      expect(facts.excerpt).toContain(text);
    expect(facts.excerpt.length).toBeLessThanOrEqual(1100);
  });
});

test("gofmt's list of files counts only when the command runs gofmt", async () => {
  expect(places(await replay(captured("gofmt"), "cat output; false gofmt -l ."))).toEqual([
    "calc/calc.go:null format",
  ]);
  expect(places(await replay(captured("gofmt")))).toEqual([]);
});

test("tape is rerun on the failing files if the project calls it", async () => {
  const project = scratchProject({ output: captured("tape"), "bin/tape": "cat output; exit 1" });
  const { rerun } = await project.run("tape -r ./setup.js 'test/*.js'");
  expect(rerun).toBe("npx tape -r ./setup.js test/math.js");
});

test("a throw that ends tape is not hidden by the failures before it", async () => {
  const facts = await replay(captured("tape-crash"));
  expect(facts).toMatchObject({ tests: null, causes: [] });
  expect(facts.excerpt).toContain("Error: boom");
});

test("runners that all print TAP are each read once", async () => {
  const facts = await replay(["node-tap", "tape", "tap", "tape"].map(captured).join(""));
  expect(facts.tests).toBe(4 + 4 + 5 + 4);
  expect(facts.diagnostics).toHaveLength(2 + 4 + 5);
});

test("ESLint is read behind `pnpm -r`, which drops empty lines", async () => {
  const lines = captured("eslint")
    .replaceAll("<root>", "<root>/packages/a")
    .split("\n")
    .filter(Boolean);
  const facts = await replay(
    `packages/a lint$ eslint .\n${lines.map((line) => `packages/a lint: ${line}\n`).join("")}`,
  );
  expect(places(facts).slice(1, 3)).toEqual([
    "packages/a/lint/a.js:3 eqeqeq",
    "packages/a/lint/b.js:1 null",
  ]);
});

test("npm's workspaces are told apart by their names", async () => {
  const facts = await replay(captured("tsc").replace("shop@", "@demo/b@"));
  expect(places(facts)[0]).toBe("packages/b/src/cart.ts:4 TS2322");
});

test("warnings do not hide why a later command failed", async () => {
  const { excerpt } = await replay(`${captured("oxlint")}cannot open data.csv\n`);
  expect(excerpt).toContain("cannot open data.csv");
});

test("endless problems are counted, not kept", async () => {
  const facts = await replay("", "seq 60000 | sed 's/.*/a.ts(&,1): error TS1005: No./'; exit 1");
  expect(facts.diagnostics).toHaveLength(50_000);
  expect(facts.causes, "a ratchet cannot rest on some of them").toEqual([]);
  expect(facts.excerpt).toMatch(/^a\.ts:1 TS1005: No\.\n[^]*and at least \d+ more$/);
});

test("a rerun keeps the project's launcher and configuration", async () => {
  const project = scratchProject({
    output: captured("pytest-collect"),
    "bin/uv": "#!/bin/sh\ncat output; exit 2",
  });
  const { rerun } = await project.run("true && TZ=UTC uv run pytest -q -c 'my tests.ini' tests");
  expect(rerun).toBe("TZ=UTC uv run pytest -c 'my tests.ini' test_broken.py");
});

test("a secret is masked before a line is cut", async () => {
  const secret = "s3cret-".repeat(400);
  const project = scratchProject({ output: `a.ts(1,1): error TS1005: Got ${secret}.\n` });
  const facts = await project.run("cat output; exit 1", { secrets: [secret] });
  expect(facts.excerpt).toBe("a.ts:1 TS1005: Got [masked].");
  expect(JSON.stringify(facts)).not.toContain("s3cret");
});

test("a test that passed on Playwright's retry is counted and not blamed", async () => {
  const facts = await replay(captured("playwright-flaky"));
  expect(facts).toMatchObject({ tests: 2, rerun: "npx playwright test e2e/sum.spec.ts:3" });
  expect(facts.excerpt).not.toContain("flaky");
});

test("the only test that failed is rerun by its name", async () => {
  const only = (text) =>
    captured("vitest-3")
      .split("\n\n⎯")
      .filter((part) => part.includes(`> ${text}`))
      .at(-1);
  expect((await replay(only("adds"))).rerun).toBe(
    String.raw`npx vitest run src/sum.test.ts -t 'adds \(1 \+ 2\)'`,
  );
  expect((await replay(only("it's"))).rerun).toBe(
    String.raw`npx vitest run src/sum.test.ts -t 'it'\''s deep'`,
  );
});
