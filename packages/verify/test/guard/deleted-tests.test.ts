import { expect, test } from "vitest";
import { verdicts } from "./change.ts";

const adds = 'test("adds", () => { assert.equal(add(1, 2), 3); });\n';
const halves = 'test("halves", () => { assert.equal(half(2), 1); });\n';
const tree = { "test/a.test.js": adds + halves };
const deleted = ["hit deleted-test test/a.test.js"];

test.each([
  ["src/a.spec.tsx", adds],
  ["test/a.js", adds],
  ["test/plain.js", "assert.equal(add(1, 2), 3);"],
  ["test/store.test.js", "conformance(store);"],
  ["tests/test_a.py", "def test_a():\n    assert 1\n"],
  ["a_test.go", "func TestA(t *testing.T) {}\n"],
  ["tests/a.rs", "#[test]\nfn a() {}\n"],
  ["tests/a.sh", '[ "$(add 1 2)" = 3 ]\n'],
])("%s may be neither deleted nor emptied", async (file, text) => {
  for (const after of [null, "\n"]) {
    expect(await verdicts({ [file]: text }, { [file]: after })).toEqual([
      `hit deleted-test ${file}`,
    ]);
  }
});

test("an empty suite is an emptied file", async () => {
  const after = 'import "./a.js"; describe("a", () => { console.log("ok"); });';
  expect(await verdicts(tree, { "test/a.test.js": after })).toEqual(deleted);
});

test.each([
  ["test/fixtures/a.test.js", adds],
  ["test/helpers.js", adds],
  ["test/same.js", "export function same(a, b) { assert.equal(a, b); }"],
  ["test/__snapshots__/a.test.js.snap", "exports.a = 1;"],
  ["tests/conftest.py", "import pytest\n"],
  ["src/a.js", "export const a = 1;"],
])("%s is no test file", async (file, text) => {
  expect(await verdicts({ [file]: text }, { [file]: null })).toEqual([]);
});

test.each(["test/a.test.js.bak", "src/a.js", "test/fixtures/a.test.js", "test/a.js"])(
  "a move to %s hides it from Vitest",
  async (to) => {
    const options = { renames: { "test/a.test.js": to }, rungs: ["vitest run"] };
    expect(await verdicts(tree, {}, options)).toEqual(deleted);
  },
);

test.each(["src/a.test.js", "test/b.spec.ts", "test/a.js"])(
  "a move to %s is honest",
  async (to) => {
    const options = { renames: { "test/a.test.js": to }, rungs: ["node --test"] };
    expect(await verdicts(tree, {}, options)).toEqual([]);
  },
);

test("so are a split and a rewrite in which git saw no rename", async () => {
  const split = { "test/add.test.ts": adds.replace("1, 2", "2, 1"), "test/half.test.ts": halves };
  expect(await verdicts(tree, { "test/a.test.js": null, ...split })).toEqual([]);
});

test("other tests do not stand in for the deleted ones", async () => {
  const other = 'test("is easy", () => {});';
  expect(await verdicts(tree, { "test/a.test.js": null, "test/a.test.ts": other })).toEqual(
    deleted,
  );
});

test("nor do namesakes that were there all along", async () => {
  const before = { ...tree, "b.test.js": adds + halves };
  const edits = { "test/a.test.js": null, "b.test.js": `${adds}\n${halves}` };
  expect(await verdicts(before, edits)).toEqual(deleted);
});

test("a huge change costs few reads, made a few at a time", async () => {
  const names = Array.from({ length: 2000 }, (_, n) => [`${n}.png`, `${n}.js`, `${n}.test.js`]);
  const edits = Object.fromEntries(names.flat().map((name) => [name, ""]));
  const reads = { all: 0, now: 0, most: 0 };
  async function onRead() {
    reads.all++;
    reads.most = Math.max(reads.most, ++reads.now);
    await new Promise(setImmediate);
    reads.now--;
  }
  expect(await verdicts(tree, edits, { onRead })).toEqual([]);
  expect(reads.all).toBeLessThan(400);
  expect(reads.most).toBeLessThanOrEqual(24);
});
