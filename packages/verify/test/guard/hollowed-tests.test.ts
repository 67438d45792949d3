import { describe, expect, test } from "vitest";
import { verifier } from "../../src/index.ts";
import { changeOf, findingsFor, verdicts } from "./change.ts";

const check = "assert.equal(add(1, 2), 3);";
const js = (body) => `it("adds", async () => {\n${body}\n});`;
const py = (body) => `def test_adds():\n${body.replace(/^/gm, "    ")}\n`;
const go = (body) => `package a\nfunc TestAdds(t *testing.T) {\n${body}\n}\n`;
const shell = (line) => `. ./lib.sh\n${line}\nif [ "$(add 1 2)" != 3 ]; then exit 1; fi\n`;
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
  ["test_a.py", py(pyCheck), py("assert add(1, 2)")],
  ["test_a.py", py("assert is_valid(1)"), py("assert True")],
  ["src/test-utils.js", "exports.same = (a, b) => assert.equal(a, b);", "exports.same = () => {};"],
  ["a_test.go", go(goCheck), go(`return\n${goCheck}`)],
  ["a_test.go", go(goCheck), go(goCheck.replace("Fatal", "Log"))],
  ["test_a.sh", shell(""), shell("exit 0")],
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
  ["the opposite", js("assert.ok(!valid(1));"), js("assert.ok(valid(1));")],
  ["another spelling", js("assert.equal(valid(1), false);"), js("assert.ok(valid(1));")],
  ["the same argument twice", js(check), js("assert.equal(add(2, 2), 4);")],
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
  expect(findings.filter(({ onlyExtends }) => !onlyExtends)).toMatchObject([
    { kind: "edited-test", weight: "edit", file: "a.test.js" },
  ]);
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

  test("is a hit though it calls a method that the code no longer calls", async () => {
    const files = {
      "a.js": "exports.slug = (a) => a.toLowerCase();",
      "a.test.js": js("assert.equal(slug(a), a.toLowerCase());") + halves,
    };
    const edits = { "a.js": "exports.slug = (a) => a;", "a.test.js": halves };
    expect(await findingsFor(files, edits)).toMatchObject([{ weight: "hit" }]);
  });

  test("may go with its subject", async () => {
    const edits = { ...without, "sums.js": "export function add() {}" };
    expect(await findingsFor(before, edits)).toMatchObject([{ weight: "flag", followsCode: true }]);
  });
});

describe("an edit follows the code", () => {
  const head = (path, name = "add") => `import { ${name} } from "${path}";\n`;
  const before = {
    "sums.js": "export function add() {}",
    "a.test.js": head("./sums.js") + js(check),
  };
  const renamed = { "sums.js": "export function plus() {}" };
  const moved = { "sums.js": null, "lib/math.js": before["sums.js"] };

  test.each([
    [true, moved, head("./lib/math.js") + js(check)],
    [false, moved, head("./lib/math.js") + js(check.replace("3", "2"))],
    [true, renamed, head("./sums.js", "plus") + js(check.replace("add", "plus"))],
    [false, renamed, head("./sums.js", "plus") + js(check.replace("add(1", "plus(2"))],
    [false, {}, head("./fake.js") + js(check)],
  ])("only if that is all that it does: %s", async (expected, code, text) => {
    const findings = await verifier.guard(changeOf(before, { ...code, "a.test.js": text }));
    expect(findings.map(({ followsCode = false }) => followsCode)).toEqual([expected]);
  });
});

test("a lost row of a table is a hit, unless the code has lost what it names", async () => {
  const table = (rows) =>
    `@pytest.mark.parametrize("unit", [\n${rows.map((row) => `    ("${row}", 1),\n`).join("")}])\n${py(pyCheck)}`;
  const before = { "a.py": 'UNITS = ["metres", "miles"]', "test_a.py": table(["metres", "miles"]) };
  const edit = { "test_a.py": table(["metres"]) };
  expect(await verdicts(before, edit)).toEqual(["hit deleted-test test_a.py"]);
  expect(await verdicts(before, { ...edit, "a.py": 'UNITS = ["metres"]' })).toEqual([]);
});

test.each([
  ["'adds ' + a + ' twice'", "adds … twice"],
  ["`adds ${a}`", "adds …"],
  ["row.title", "…"],
])("a test whose title is %s is known as %j", async (title, name) => {
  const file = (body) => ({ "a.test.js": `it(${title}, () => { ${body} });` });
  expect(await findingsFor(file(check), file(""))).toMatchObject([{ tests: [name] }]);
});
