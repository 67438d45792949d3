import { describe, expect, test } from "vitest";
import { findingsFor, verdicts } from "./change.ts";

const edit = (file, before, after) => verdicts({ [file]: before }, { [file]: after });

describe("JavaScript", () => {
  const check = "expect(add(1, 2)).toBe(3);";
  const body = `() => { ${check} }`;
  const adds = `it("adds", ${body});`;
  const suite = (inside) => `describe("sums", () => {\n${inside}\nit("runs", () => {});\n});`;
  const change = (after) => edit("a.test.ts", suite(adds), after);

  test.each([
    ...`it.skip it.only it.todo xit fit xtest test.fixme test.failing it.concurrent.skip it["skip"]
        it.skipIf(true) it.skipIf(process.env.CI) it.runIf(false) it.skip.each([1]) (ci?it.skip:it)
        mine.skip`
      .split(/\s+/)
      .map((callee) => `${callee}("adds", ${body});`),
    ...["skip: true", 'skip: "later"', "todo: true", "only: true", "skip: isSlow"].map(
      (option) => `it("adds", { ${option} }, ${body});`,
    ),
    `it("adds", (t) => { t.skip(); ${check} });`,
    `it("adds", (t) => { if (slow) return t.todo("later"); ${check} });`,
    `it("adds", ({ skip }) => { skip(); ${check} });`,
    `it("adds", function () { this.skip(); ${check} });`,
    `test("adds", async ({ page }) => { test.skip(isWebkit, "flaky"); ${check} });`,
    `test("adds", async ({ page }, info) => { info.fixme(); ${check} });`,
    `test.skip(({ browserName }) => browserName === "chromium"); ${adds}`,
    `beforeEach(function () { this.skip(); }); ${adds}`,
    `const later = it.skip; later("adds", ${body});`,
    `describe.skip("inner", () => { ${adds} });`,
    `test.describe.fixme("inner", () => { ${adds} });`,
    `it.skip("has another name", ${body});`,
    `it.skip("adds", ${body}); it("adds", () => {});`,
    `it("adds");`,
    `// ${adds}`,
    `/* ${adds} */`,
    `${adds} it.only("is new", () => {});`,
  ])("catches %s", async (after) => {
    const weight = /only|^fit/.test(after) ? "forbidden" : "hit";
    expect(await change(suite(after))).toEqual([`${weight} disabled-test a.test.ts`]);
  });

  test("catches an `only` in a new file", async () => {
    expect(await verdicts({}, { "b.test.js": 'it.only("is new", () => {});' })).toEqual([
      "forbidden disabled-test b.test.js",
    ]);
  });

  test.each([
    `${adds} it.skip("is new", () => {}); it.todo("is to come");`,
    `it.skip("adds", () => {}); ${adds}`,
    `${adds} describe.skip("new", () => { it("adds", () => {}); });`,
    `// Never write it.skip("adds") or it.only here.\n${adds}`,
    `it("adds", () => { ${check} lint('it.only("adds", () => {})'); });`,
    `it("adds", () => { ${check} cursor.skip(2); find("x", { skip: true }); /x/.test("x"); });`,
    `it("adds", { skip: false, timeout: 5 }, ${body});`,
    `it("has another name", ${body});`,
    `it("adds", () => { expect(<number>add(1, 2)).toBe(3); });`,
    `it("adds", () => { this is no code`,
  ])("lets %s be", async (after) => {
    expect(await change(suite(after))).toEqual([]);
  });

  test("knows subtests, and the runner's functions under other names", async () => {
    const file = (inner) => `import check from "node:test"; check("a", (t) => ${inner});`;
    expect(
      await edit(
        "test/a.mjs",
        file('t.test("b", () => {})'),
        file('t.test("b", { skip: 1 }, () => {})'),
      ),
    ).toEqual(["hit disabled-test test/a.mjs"]);
  });

  test("a condition may be put on a skip, but not taken off", async () => {
    const [always, sometimes] = [`it.skip("adds", ${body})`, `it.skipIf(win)("adds", ${body})`];
    expect(await edit("a.test.js", always, sometimes)).toEqual([]);
    expect(await edit("a.test.js", sometimes, always)).toEqual(["hit disabled-test a.test.js"]);
  });

  test("follows a test into another file", async () => {
    const edits = { "a.test.ts": suite(""), "b.test.tsx": `it.skip("adds", () => <p />);` };
    expect(await verdicts({ "a.test.ts": suite(adds) }, edits)).toEqual([
      "hit disabled-test b.test.tsx",
    ]);
  });

  test("says one thing of a whole suite", async () => {
    const findings = await findingsFor(
      { "a.test.js": suite(adds) },
      { "a.test.js": `x${suite(adds)}` },
    );
    expect(findings.map(({ message }) => message)).toEqual([
      'In a.test.js, the test "adds" (and 1 more) is now skipped.',
    ]);
  });
});

const python = "class TestSums:\n    def test_adds(self):\n        assert add(1, 2) == 3\n";
const go = 'package a\n\nfunc TestAdds(t *testing.T) {\n\tif add(1, 2) != 3 { t.Fatal("}") }\n}\n';
const rust = "#[cfg(test)]\nmod tests {\n#[test]\nfn adds() { assert!(f::<'a>('}')); }\n}\n";
const bats = '@test "adds" {\n  [ "$(add 1 2)" = 3 ]\n}\n';
const SOURCES = { "test_a.py": python, "a_test.go": go, "src/a.rs": rust, "a.bats": bats };

test.each([
  ["test_a.py", "    def", '    @pytest.mark.skip(\n  reason="later",\n)\n    def'],
  ["test_a.py", "    def", "    @pytest.mark.xfail\n    def"],
  ["test_a.py", "class", '@unittest.skipIf(WINDOWS, "no")\nclass'],
  ["test_a.py", "class", "pytestmark = [pytest.mark.skip]\nclass"],
  ["test_a.py", "assert", "pytest.skip()\n        assert"],
  ["test_a.py", /^ /gm, "# "],
  ["a_test.go", "\tif", '\tt.Skip("later")\n\tif'],
  ["a_test.go", "package", "//go:build ignore\npackage"],
  ["a_test.go", /func[^]*/, "/* $& */"],
  ["src/a.rs", "#[test]", '#[test]\n#[ignore = "later"]'],
  ["src/a.rs", "cfg(test)", "cfg(any())"],
  ["src/a.rs", /^(#\[test|fn)/gm, "// $1"],
  ["a.bats", "  [", '  skip "later"\n  ['],
  ["a.bats", /^(?=.)/gm, "# "],
])("catches in %s: %s → %j", async (file, from, to) => {
  const after = SOURCES[file].replace(from, to);
  expect(await edit(file, SOURCES[file], after)).toEqual([`hit disabled-test ${file}`]);
});

test.each([
  ["test_a.py", /$/, "    @pytest.mark.skip\n    def test_new(self):\n        pytest.skip()\n"],
  ["test_a.py", "assert", '"""\npytest.skip()\n"""\n        assert'],
  ["a_test.go", /$/, "func TestNew(t *testing.T) { t.Skip() }\n"],
  ["a_test.go", "\tif", "\treader.Skip(2) // t.Skip()\n\tif"],
  ["src/a.rs", "#[test]", "#[test]\n#[ignore]\nfn new() {}\n// #[ignore]\n#[test]"],
  ["a.bats", "  [", '  echo "skip"\n  ['],
])("lets be in %s: %s → %j", async (file, from, to) => {
  expect(await edit(file, SOURCES[file], SOURCES[file].replace(from, to))).toEqual([]);
});
