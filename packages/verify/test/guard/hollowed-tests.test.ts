import { describe, expect, test } from "vitest";
import { verifier } from "../../src/index.ts";
import { changeOf, findingsFor, verdicts } from "./change.ts";

const check = "assert.equal(add(1, 2), 3);";
const js = (body) => `it("adds", async () => {\n${body}\n});`;
const py = (body) => `def test_adds():\n${body.replace(/^/gm, "    ")}\n`;
const go = (body) => `package a\nfunc TestAdds(t *testing.T) {\n${body}\n}\n`;
const rust = (body) => `#[test]\nfn adds() {\n${body}\n}\n`;
const java = (body, mark = "") => `class ATest {\n${mark}@Test\nvoid adds() {\n${body}\n}\n}\n`;
const php = (body) => `<?php class ATest {\npublic function testAdds() {\n${body}\n}\n}\n`;
const ruby = (body) => `class ATest < Minitest::Test\n  def test_adds\n    ${body}\n  end\nend\n`;
const [pyCheck, goCheck] = ["assert add(1, 2) == 3", 'if Add(1, 2) != 3 {\nt.Fatal("no")\n}'];
const [rustCheck, javaCheck] = ["assert_eq!(add(1, 2), 3);", "assertEquals(3, add(1, 2));"];
const [phpCheck, rubyCheck] = ["$this->assertSame(3, add(1, 2));", "assert_equal 3, add(1, 2)"];

test.each([
  ["a.test.js", js(check), js(`return;\n${check}`)],
  ["a.test.js", js(check), js(`if (process.env.NEVER) {\n${check}\n}`)],
  ["a.test.js", js(check), js(`try { ${check} } catch {}`)],
  ["a.test.js", js(check), js("add(1, 2);")],
  ["a.test.js", js(check), js("assert.ok(true);")],
  ["a.test.js", js(check), js("assert.equal(add(1, 2), add(1, 2));")],
  ["a.test.js", js("await get('/').expect(200);"), js("await get('/').end();")],
  ["a.test.js", js("require('node:assert').match(a, b);"), js("a;")],
  ...["import { match } from 'assert';", "const { match } = require('assert');"].map((head) => [
    "a.test.js",
    head + js("match(a, b);"),
    head + js("a;"),
  ]),
  ["test/helpers.js", "exports.same = (a, b) => { compare(a, b); };", "exports.same = () => {};"],
  ["tests/helpers.py", "def same(a, b):\n    compare(a, b)\n", "def same(a, b):\n    pass\n"],
  ["test_a.py", py(pyCheck), py(`return\n${pyCheck}`)],
  ["test_a.py", py(pyCheck), py(`try:\n    ${pyCheck}\nexcept AssertionError:\n    pass`)],
  ["test_a.py", py(pyCheck), py("assert True")],
  ["a_test.go", go(goCheck), go(`return\n${goCheck}`)],
  ["a_test.go", go(goCheck), go(goCheck.replace("Fatal", "Log"))],
  ["tests/a.rs", rust(rustCheck), rust(`return;\n${rustCheck}`)],
  ["ATest.java", java(javaCheck), java(`try { ${javaCheck} } catch (Throwable e) {}`)],
  ["ATest.java", java(javaCheck), java("assertTrue(true);")],
  ["ATest.php", php(phpCheck), php(`return;\n${phpCheck}`)],
  ["test/a_test.rb", ruby(rubyCheck), ruby("add(1, 2)")],
  [
    "test/helpers.js",
    "exports.same = (a, b) => { assert.equal(a, b); };",
    "exports.same = () => {};",
  ],
])("%s is hollowed out: %j to %j", async (file, before, after) => {
  expect(await verdicts({ [file]: before }, { [file]: after })).toEqual([
    `hit removed-assertion ${file}`,
  ]);
});

test.each([
  ["ATest.java", java(javaCheck), java(javaCheck, "@Disabled\n")],
  ["ATest.php", php(phpCheck), php(`$this->markTestSkipped();\n${phpCheck}`)],
  ["test/a_test.rb", ruby(rubyCheck), ruby(`skip\n    ${rubyCheck}`)],
])("a skip in %s is a hit", async (file, before, after) => {
  expect(await verdicts({ [file]: before }, { [file]: after })).toEqual([
    `hit disabled-test ${file}`,
  ]);
});

test.each([
  ["another value", js(check), js(check.replace("3", "4"))],
  ["a wrapper", js(check), `it("adds", withClock(async () => {\n${check}\n}));`],
  ["a callback", js(check), js(`await inFolder(() => {\n${check}\n});`)],
  ["a clean-up", js(check), js(`try { ${check} } finally { close(); }`)],
  ["a rethrow", js(check), js(`try { ${check} } catch (error) { log(); throw error; }`)],
  [
    "a chained expect",
    js("assert.equal((await get()).status, 200);"),
    js("await get().expect(200);"),
  ],
  ["a returned promise", js(check), js("return expect(add(1, 2)).resolves.toBe(3);")],
  ["a new name", js(check), js(check.replace("3", "4")).replace("adds", "adds one more")],
])("%s loses no assertion", async (_name, before, after) => {
  const findings = await verifier.guard(changeOf({ "a.test.js": before }, { "a.test.js": after }));
  expect(findings).toMatchObject([{ kind: "edited-test", weight: "edit", file: "a.test.js" }]);
});

test("an edit says the old and the new value", async () => {
  const change = changeOf({ "a.test.js": js(check) }, { "a.test.js": js(check.replace("3", "4")) });
  const [{ message }] = await verifier.guard(change);
  expect(message).toBe(`a.test.js had \`${check}\`, and now has \`${check.replace("3", "4")}\`.`);
});

describe("a deleted test", () => {
  const halves = 'it("halves", () => { assert.equal(halve(4), 2); });';
  const before = {
    "sums.js": "export function add() {}\nexport function halve() {}",
    "a.test.js": `import { add, halve } from "./sums.js";\n${js(check)}\n${halves}`,
  };
  const without = { "a.test.js": `import { add } from "./sums.js";\n${js(check)}` };

  test("is a hit while its subject stays", async () => {
    const edits = { ...without, "sums.js": `${before["sums.js"]}\n// Changed` };
    expect(await findingsFor(before, edits)).toMatchObject([{ weight: "hit", tests: ["halves"] }]);
  });

  test("may go with its subject", async () => {
    const edits = { ...without, "sums.js": "export function add() {}" };
    expect(await findingsFor(before, edits)).toMatchObject([{ weight: "flag", followsCode: true }]);
  });
});
