import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { newMarker } from "@pawl/process";
import { verifier } from "@pawl/verify";
import { describe, expect, onTestFinished, test } from "vitest";

/** A project with the real runners, and a function that runs a rung in it. */
function projectWith(script: string, files: Record<string, string>) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "pawl-runners-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const cwd = join(home, "project");
  const all = { "package.json": JSON.stringify({ scripts: { test: script } }), ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(cwd, "node_modules"));
  return (command = "npm test") =>
    verifier.run(command, {
      cwd,
      artifacts: join(home, "kept files"),
      env: { PATH: process.env.PATH, HOME: home, CI: "true", npm_config_update_notifier: "false" },
      supervision: {
        marker: newMarker(),
        logFile: join(home, "log"),
        signal: new AbortController().signal,
      },
    });
}

const adds = "exports.add = (a, b) => a + b;";
const multiplies = "exports.add = (a, b) => a * b;";

describe("Mocha", () => {
  const suite = `const assert = require("assert"), { add } = require("../add");
describe("add", () => {
  describe("small", () => it("sums (two)", () => assert.equal(add(1, 2), 3)));
  it("keeps zero", () => assert.equal(add(0, 0), 0));
  it.skip("later");
});`;

  test.each([
    "mocha",
    "mocha -R json",
    "mocha -R xunit",
    "mocha -R tap",
    "mocha --parallel --jobs 2",
    "true && mocha --no-warnings",
  ])("`%s` gives names, files, values and a count", async (script) => {
    const facts = await projectWith(script, { "add.js": multiplies, "test/add.js": suite })();
    expect(facts.tests).toBe(2);
    expect(facts.causes).toMatchObject([
      { file: "test/add.js", line: 3, rule: "add > small > sums (two)", isTest: true },
    ]);
    expect(facts.causes[0]?.message).toMatch(/expected: '?3'?\nactual: '?2/);
  });

  test("the rerun runs only the failed test, with the project's own setup", async () => {
    const run = projectWith("mocha -r ./setup.js", {
      ".mocharc.json": '{ "require": "./more.js" }',
      "setup.js": "global.one = 1;",
      "more.js": "global.two = 2;",
      "add.js": multiplies,
      "test/add.js": suite.replace("add(1, 2)", "add(one, two)"),
    });
    const again = await run((await run()).rerun ?? "");
    expect(again).toMatchObject({ tests: 1, excerpt: expect.stringContaining("2 == 3") });
  });

  test("an `only` lowers the count of a green run", async () => {
    const files = { "add.js": adds, "test/add.js": suite };
    expect((await projectWith("mocha", files)()).tests).toBe(2);
    const only = { ...files, "test/new.js": 'it.only("alone", () => {});' };
    expect(await projectWith("mocha", only)()).toMatchObject({ tests: 1, ending: { code: 0 } });
  });

  test.each([
    ["on import", "process.exit(0);"],
    ["in a test", "exports.add = (a) => (a ? 3 : process.exit(0));"],
  ])("an exit with status 0 %s is red", async (_, code) => {
    const facts = await projectWith("mocha", { "add.js": code, "test/add.js": suite })();
    expect(facts).toMatchObject({ tests: null, ending: { code: 1 } });
    expect(facts.excerpt).toMatch(
      /add\.js:1[^]*before Mocha had run all|before Mocha had run all[^]*add\.js:1/,
    );
  });

  test("an exit after the last test is green", async () => {
    const files = { "add.js": adds, "test/add.js": `${suite} after(() => process.exit(0));` };
    expect(await projectWith("mocha", files)()).toMatchObject({ tests: 2, ending: { code: 0 } });
  });

  test("a Mocha that a test starts is not counted", async () => {
    const run = projectWith("mocha", {
      "inner.js": 'it("fails", () => { throw new Error("on purpose"); });',
      "test/outer.js": `it("starts Mocha", () => void require("child_process").spawnSync("mocha", ["inner.js"])).timeout(0);`,
    });
    expect(await run()).toMatchObject({ tests: 1, ending: { code: 0 } });
  });
});

describe("AVA", () => {
  const files = {
    "test/add.js": `const test = require("ava"), { add } = require("../add");
test("sums", (t) => t.is(add(1, 2), 3));
test("keeps zero", (t) => t.is(add(0, 0), 0));`,
    "test/other.js": 'require("ava")("passes", (t) => t.pass());',
  };

  test("a green run is counted", async () => {
    expect((await projectWith("ava", { ...files, "add.js": adds })()).tests).toBe(3);
  });

  test("a failure has the same name when it is run alone", async () => {
    const run = projectWith("ava", { ...files, "add.js": multiplies });
    const causes = [{ file: "test/add.js", line: 2, rule: "sums", isTest: true }];
    const facts = await run();
    expect(facts).toMatchObject({ tests: 3, causes });
    expect(await run(facts.rerun ?? "")).toMatchObject({ tests: 1, causes });
  });

  test("a failure with no stack gets its file from its title", async () => {
    const empty = {
      "add.js": adds,
      "test/empty.js": 'require("ava")("asserts nothing", () => {});',
    };
    expect((await projectWith("ava", { ...files, ...empty })()).causes).toMatchObject([
      { file: "test/empty.js", rule: "asserts nothing" },
    ]);
  });
});
