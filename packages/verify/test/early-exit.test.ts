import { describe, expect, test } from "vitest";
import { scratchProject } from "./scratch-project.ts";

const header = 'const { test, describe, it, after } = require("node:test");\n';

describe.each(["tap", "spec"])("node --test, with its %s reporter,", (reporter) => {
  const run = (files, before = "") =>
    scratchProject(files).run(`${before}node --test --test-reporter=${reporter}`);

  test("names a test with its suites, and reruns just that one", async () => {
    const project = scratchProject({
      "a.test.js": `${header}const fail = () => { throw new Error("no"); };
describe("login", () => { it("works", fail); describe("twice", () => it("works", fail)); });
test("export", (t) => t.test("works", fail));`,
      "one.js": `${header}test("outer", (t) => t.test("inner", () => { throw new Error("no"); }));
test("other", () => {});`,
    });
    const { causes } = await project.run(`node --test --test-reporter=${reporter} a.test.js`);
    expect(causes.map(({ rule }) => rule)).toEqual([
      "login > works",
      "login > twice > works",
      "export > works",
    ]);
    const { rerun } = await project.run(`node --test --test-reporter=${reporter} one.js`);
    expect(await project.run(rerun)).toMatchObject({
      tests: 2,
      causes: [{ rule: "outer > inner" }],
    });
  });

  test.each([
    ["on import", 'require("./cli"); test("adds", () => {});', "its tests had run"],
    ["in a test", 'test("a", () => {}); test("b", () => require("./cli"));', 'the test "b"'],
    [
      "after a failure",
      'test("a", () => { throw 1; }); after(() => process.exit(0));',
      'the test "a"',
    ],
  ])("fails a file that exits %s", async (_, code, what) => {
    const facts = await run({ "cli.js": "process.exit(0);", "a.test.js": header + code });
    expect(facts.ending.code).toBe(1);
    expect(facts.excerpt).toContain("a.test.js exited early: process.exit(0) at ");
    expect(facts.excerpt).toContain(`came before ${what}`);
  });

  test("passes a plain script, an exit after the last test, and a program that a test starts", async () => {
    const facts = await run({
      "plain.test.js": 'require("assert").ok(true); process.exit(0);',
      "last.test.js": `${header}test("a", () => {}); test.skip("b"); after(() => process.exit(0));`,
      "cli.js": 'require("node:test"); process.exit(0);',
      "cli.test.js": `${header}test("a", () => void require("child_process").execSync("node cli.js"));`,
    });
    expect(facts).toMatchObject({ ending: { code: 0 }, excerpt: "" });
  });

  test("does not count such a file where the project's own NODE_OPTIONS keep the hook out", async () => {
    const files = {
      "a.test.js": `${header}process.exit(0); test("adds", () => {});`,
      "plain.test.js": "",
    };
    expect((await run(files, "NODE_OPTIONS= ")).tests).toBe(1);
  });
});

test.each([
  [
    "pytest",
    "=== test session starts ===\ncollected 2 items\n\ntest_a.py .",
    "=== 2 passed in 0.01s ===",
  ],
  ["jest", '  ●  process.exit called with "0"', "Tests:       1 passed, 1 total"],
  [
    "cargo test",
    "running 2 tests\ntest a ... ok",
    "test result: ok. 2 passed; 0 failed; 0 ignored",
  ],
])("%s has not passed without its summary", async (tool, start, summary) => {
  const project = scratchProject({ start: `${start}\n`, summary });
  expect(await project.run(`cat start # ${tool}`)).toMatchObject({
    isUnfinished: true,
    tests: null,
    excerpt: expect.stringContaining(`${tool} ended before it had run all its tests`),
  });
  expect(await project.run(`cat start summary # ${tool}`)).not.toHaveProperty("isUnfinished");
});

test("a quiet pytest that leaves no report has not passed", async () => {
  const project = scratchProject({ "bin/pytest": "#!/bin/sh\nexit 0" });
  expect((await project.run("pytest -q")).isUnfinished).toBe(true);
  expect(await project.run("pytest --version")).not.toHaveProperty("isUnfinished");
});

test.each([
  ["a script's own words", "echo running 3 tests"],
  ["PHPUnit's version", "echo 'PHPUnit 9.6.7 by Sebastian Bergmann' # phpunit --version"],
  ["TAP that a test prints", "printf '1..3\\nok 1\\nTests:       1 passed, 1 total\\n'"],
  ["a point after other output", "printf '1..2\\nok 1\\nhellook 2 - greets\\n'"],
])("%s is no early exit", async (_, command) => {
  expect(await scratchProject().run(command)).not.toHaveProperty("isUnfinished");
});

test("Deno has not passed without its summary, whether it is called or a task calls it", async () => {
  const deno = '#!/bin/sh\n[ $1 = task ] && echo "Task test deno test -A" >&2; cat output';
  const project = scratchProject({ "bin/deno": deno, output: "" });
  const commands = ["deno test -A", "deno task test"];
  for (const command of commands) expect((await project.run(command)).isUnfinished).toBe(true);
  project.write("output", "ok | 1 passed | 0 failed (2ms)\n");
  for (const command of commands) expect((await project.run(command)).tests).toBe(1);
  project.write("output", "ok | 1 passed | 0 failed (2ms)\nTask test deno test -A\n");
  expect((await project.run("cat output")).tests).toBe(1);
});
