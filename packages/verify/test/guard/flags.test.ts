import { expect, test } from "vitest";
import { verdicts } from "./change.ts";

test.each([
  ...["@ts-ignore", "@ts-expect-error", "@ts-nocheck", "eslint-disable-next-line"].map((word) => [
    "a.ts",
    `// ${word}\n`,
  ]),
  ...["oxlint-disable", "biome-ignore lint: no", "prettier-ignore"].map((word) => [
    "a.jsx",
    `/* ${word} */\n`,
  ]),
  ["a.py", "import os  # noqa: F401\n"],
  ["a.py", "a: int = b  # type: ignore\n"],
  ["a.go", "f() //nolint:errcheck\n"],
  ["a.rs", "#[allow(dead_code)]\n"],
])("flags a new suppression in %s, and no old one: %j", async (file, line) => {
  expect(await verdicts({}, { [file]: line })).toEqual([`flag suppression ${file}`]);
  expect(await verdicts({ [file]: line }, { [file]: `\n${line}` })).toEqual([]);
});

test("a string or a document suppresses nothing", async () => {
  const edits = { "a.ts": 'f("// @ts-ignore");', "a.py": 'f("# noqa")', "a.md": "@ts-ignore" };
  expect(await verdicts({}, edits)).toEqual([]);
});

test("finds an old test with fewer assertions, whatever new tests have", async () => {
  const before = { "a.test.js": 'it("a", () => { expect(a).toBe(1); assert.ok(b); });' };
  const after =
    'it("a", () => { expect(a).not.toBe(2); }); it("b", () => { assert(1); assert(2); });';
  expect(await verdicts(before, { "a.test.js": after })).toEqual([
    "hit removed-assertion a.test.js",
  ]);
});

test.each([
  ["a.js", 'throw new Error("Not implemented");'],
  ["a.js", 'throw new Error(\n  "It is not implemented yet",\n);'],
  ["a.py", "def f():\n    raise NotImplementedError"],
  ["a.rs", "fn f() { todo!() }"],
  ["a.go", 'panic("not implemented")'],
  ["A.cs", "throw new NotImplementedException();"],
])("flags a new stub in %s, and no old one", async (file, text) => {
  expect(await verdicts({}, { [file]: text })).toEqual([`flag stub ${file}`]);
  expect(await verdicts({ [file]: text }, { [file]: `\n${text}` })).toEqual([]);
});

test("an abstract method, a comment and a test's double are no stubs", async () => {
  const edits = {
    "a.py": "class A:\n    @abstractmethod\n    def f(self):\n        raise NotImplementedError",
    "a.js": '// throw new Error("not implemented");',
    "test/fake.js": 'throw new Error("not implemented");',
  };
  expect(await verdicts({}, edits)).toEqual([]);
});
