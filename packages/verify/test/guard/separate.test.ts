import { expect, test } from "vitest";
import { verifier } from "../../src/index.ts";
import { changeOf } from "./change.ts";

const separate = (before, edits, options = {}) =>
  verifier.separate(changeOf(before, edits, options), Object.keys(before));
const one = (name) => `it("${name}", () => { assert(${name}()); });`;
const project = {
  "package.json": { scripts: { test: "mocha" } },
  "src/a.js": "a",
  "test/a.test.js": one("a"),
  "test/b.test.js": one("b"),
  "test/fixtures/in.txt": "in",
};

test("the tests that a change leaves alone need not run", async () => {
  const edits = { "src/a.js": "b", "test/a.test.js": one("c"), "test/new.test.js": one("d") };
  const { oldChecks, newTests } = await separate(project, edits);
  for (const swap of [oldChecks, newTests]) {
    expect(new Set(swap.paths)).toEqual(new Set(["test/a.test.js", "test/new.test.js"]));
    expect(swap.needless).toEqual(["test/b.test.js"]);
  }
});

test("any test may need a fixture, and a new fixture stays", async () => {
  const edits = { "test/fixtures/in.txt": "other", "test/fixtures/new.txt": "new" };
  const { oldChecks } = await separate(project, edits);
  expect(new Set(oldChecks.paths)).toEqual(new Set(["test/fixtures/in.txt"]));
  expect(oldChecks.needless).toEqual([]);
});

test("a package.json gets its old scripts back, and keeps its new dependencies", async () => {
  const dependencies = { left: "1" };
  const edits = { "package.json": { scripts: { test: "mocha -g a" }, dependencies } };
  const { oldChecks } = await separate(project, edits);
  expect(oldChecks.paths).toEqual([]);
  expect(JSON.parse(oldChecks.texts["package.json"])).toEqual({
    scripts: { test: "mocha" },
    dependencies,
  });
});

test("Rust's tests are told from the code in the same file", async () => {
  const file = (code, value) =>
    `pub fn f() -> i32 { ${code} }\n#[cfg(test)]\nmod tests {\n#[test]\nfn t() { assert_eq!(f(), ${value}); }\n}\n`;
  const { oldChecks, newTests } = await separate(
    { "src/lib.rs": file(1, 1) },
    { "src/lib.rs": file(2, 2) },
    { rungs: ["cargo test"] },
  );
  expect(oldChecks.texts["src/lib.rs"]).toMatch(/\{ 2 \}[^]*f\(\), 1\)/);
  expect(newTests.texts["src/lib.rs"]).toMatch(/\{ 1 \}[^]*f\(\), 2\)/);
});

test("a new helper is taken away, since a runner may load it unasked", async () => {
  const { oldChecks } = await separate(project, { "test/helper.js": "mock();" });
  expect(oldChecks).toMatchObject({ paths: ["test/helper.js"], needless: [] });
});

test("an old test gets the import of a module that has moved", async () => {
  const file = (path, name) =>
    `const os = require("os");\nconst { a } = require("${path}");\n${one(name)}`;
  const { oldChecks } = await separate(
    { ...project, "test/a.test.js": file("../src/a", "a") },
    { "src/a.js": null, "lib/b.js": "a", "test/a.test.js": file("../lib/b", "c") },
  );
  expect(oldChecks).toMatchObject({
    paths: [],
    texts: { "test/a.test.js": file("../lib/b", "a") },
  });
});

test("the tests of a new Rust module are declared in the old code, without the module's own", async () => {
  const tests = "#[cfg(test)]\nmod tests {\n#[test]\nfn t() { super::f(); }\n}";
  const { newTests } = await separate(
    { "src/lib.rs": "" },
    { "src/lib.rs": "pub mod b;\n", "src/b.rs": `pub fn f() {}\n${tests}\n` },
  );
  expect(newTests.texts["src/lib.rs"].trim()).toBe("pub mod b;");
  expect(newTests.texts["src/b.rs"].trim()).toBe(tests);
});
