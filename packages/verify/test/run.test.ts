import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newMarker } from "@pawl/process";
import { afterAll, describe, expect, test } from "vitest";
import { verifier } from "../src/index.ts";

const cwd = mkdtempSync(join(tmpdir(), "pawl-verify-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function run(command: string, folder = cwd) {
  const supervision = {
    marker: newMarker(),
    logFile: join(cwd, "log"),
    signal: new AbortController().signal,
  };
  return verifier.run(command, {
    artifacts: join(cwd, "artifacts"),
    cwd: folder,
    env: { PATH: process.env.PATH, CI: "true" },
    supervision,
  });
}

/** Prints a tool's captured output between `before` and `after`, and fails. */
function replay(tool: string, before = "", after = before) {
  const output = readFileSync(new URL(`fixtures/${tool}.txt`, import.meta.url), "utf8");
  writeFileSync(join(cwd, "output"), before + output.replaceAll("<root>", cwd) + after);
  return run("cat output; exit 1");
}

const chatter = [
  "GET /orders/# 200",
  "Error: retry # failed",
  "✓ handles error # 1ms",
  "[db] 12:30:# connected",
];
const noise = Array.from(
  { length: 5000 },
  (_, n) => `${chatter[n % 4].replace("#", String(n))}\n`,
).join("");

describe.each([
  ["tsc", ["src/cart.ts:4 TS2322", "Types of property 'n' are incompatible"]],
  [
    "vitest",
    [
      "cart > adds up prices",
      "expected { sum: -5",
      "test/cart.test.js:6",
      "Cannot find module",
      "src/cart.ts:4",
    ],
  ],
  ["node-tap", ["adds up prices", "-1 !== 5", "nt/cart.test.js:6", "export named 'nope'"]],
  ["node-spec", ["adds up prices", "-1 !== 5", "nt/cart.test.js:6", "export named 'nope'"]],
  ["npm-ci", ["are in sync", "Missing: d@1.0.0 from lock file"]],
  ["node-crash", ["TypeError: Cannot read properties", "crash.js:2"]],
  ["prettier-check", ["src/cart.ts format", "PLAN.json format"]],
  ["prettier-syntax", ["bad.js:1: SyntaxError: Unexpected token (1:7)"]],
  ["oxlint", ["no-unused-vars", "src/cart.ts:2:9", "no-debugger", "src/cart.ts:3:3"]],
])("the excerpt of %s", (tool, telling) => {
  test.each([
    ["alone", ""],
    ["in 10,000 lines of noise", noise],
  ])("%s", async (_, around) => {
    const { excerpt } = await replay(tool, around);
    for (const text of telling) expect(excerpt).toContain(text);
    for (const text of [
      cwd,
      "\u001b",
      "node:internal",
      "shop@1.0.0",
      "--install-",
      "reports an error",
    ])
      expect(excerpt).not.toContain(text);
    expect(excerpt.length).toBeLessThanOrEqual(1100);
  });
});

describe("any other command", () => {
  test("has no excerpt when it passes", async () => {
    expect(await run("echo 'FAIL is only a word'")).toMatchObject({
      ending: { kind: "exited", code: 0 },
      excerpt: "",
      diagnostics: [],
    });
  });

  test("falls back to its last lines", async () => {
    const { ending, excerpt } = await run("seq 10000; echo 'the total is 7, not 8'; exit 3");
    expect(ending).toEqual({ kind: "exited", code: 3 });
    expect(excerpt).toMatch(/\n9999\n10000\nthe total is 7, not 8$/);
  });

  test("keeps a complaint from the middle", async () => {
    const { excerpt } = await run(
      'seq 5000; echo "cannot open $PWD/data.csv" >&2; seq 5000; exit 1',
    );
    expect(excerpt).toContain("cannot open data.csv");
  });

  test("logged warnings crowd out neither a failure nor the last word", async () => {
    const logs = "seq 100 | sed 's/^/[warn] slow query /'";
    const { excerpt } = await run(`${logs}; echo 'FAIL totals'; ${logs}; echo 'gave up'; exit 1`);
    expect(excerpt).toMatch(/FAIL totals[^]*gave up/);
  });

  test("a failed test comes without an earlier step's warnings or a table's border", async () => {
    const { excerpt } = await run(
      "echo 'a.js:3:4: warning No magic number'; echo 'not ok 1 adds'; echo 1..2; echo '---|---|'; exit 1",
    );
    expect(excerpt).toBe("not ok 1 adds");
  });

  test("stays short for endless failures and endless lines", async () => {
    const { excerpt } = await run("seq 20000 | sed 's/^/not ok /'; printf '%0500000d' 1; exit 1");
    expect(excerpt).toMatch(/^not ok 1\n[^]*and more in the log$/);
    expect(excerpt.length).toBeLessThanOrEqual(1100);
  });

  test("says why it could not run", async () => {
    expect((await run("no-such-program")).excerpt).toMatch(/no-such-program.*not found/);
    expect(await run("true", join(cwd, "gone"))).toMatchObject({
      ending: { kind: "not-started" },
      excerpt: expect.stringMatching(/\w/),
    });
  });
});

describe("diagnostics", () => {
  const summary = ({ diagnostics }) =>
    diagnostics.map(({ file, line, rule }) => [file, line, rule]);

  test.each(["prettier-check", "prettier-list"])("one for each file of %s", async (tool) => {
    expect(summary(await replay(tool))).toEqual([
      ["src/cart.ts", null, "format"],
      ["PLAN.json", null, "format"],
    ]);
  });

  test("a file that Prettier cannot parse is more than a format complaint", async () => {
    expect(summary(await replay("prettier-syntax"))).toEqual([
      ["bad.js", 1, null],
      ["PLAN.json", null, "format"],
    ]);
  });

  test("another tool's warnings are not Prettier's", async () => {
    expect(summary(await run("echo '[warn] prd.json'; echo prd.json; exit 1"))).toEqual([]);
  });
});
