import { expect, test } from "vitest";
import { verifier } from "../src/index.ts";
import { filesOf } from "./detect-harness.ts";

const { code } = verifier;
const rungs = [{ name: "test", run: "npm run test" }];

test("sources are told from tests, helpers, configuration, scripts and built files", async () => {
  const sorted = {
    sources: [
      "index.js",
      "src/a.ts",
      "src/tools/b.ts",
      "src/build/c.ts",
      "shop/cart.py",
      "src/main/java/Audit.java",
    ],
    others: [
      "scripts/release.js",
      "benchmark.js",
      "dist/index.js",
      "web/examples/a.js",
      "docs/conf.py",
    ],
    tests: [
      "a.test.js",
      "test/a.js",
      "tests/test_a.py",
      "src/test/java/ATest.java",
      "spec/a_spec.rb",
      "tests/main.c",
    ],
  };
  const untouched = [
    "test/helpers/a.js",
    "tests/conftest.py",
    "src/__mocks__/a.js",
    "src/setupTests.ts",
    "vite.config.ts",
    ".eslintrc.js",
    "setup.py",
    "build.rs",
    "src/a.d.ts",
    "vendor/a.go",
    "run-all.js",
  ];
  const files = filesOf({
    "package.json": { scripts: { test: "node run-all.js" } },
    "run-all.js": "",
  });
  const paths = [...Object.values(sorted).flat(), ...untouched];
  expect(await code.sort(paths, rungs, files)).toEqual(sorted);
});

test.each([
  ['require("/home/me/shop/src/cart.js")', "absolute"],
  ['import { add } from "shop";', "installed"],
  ['import "shop/cart";', "installed"],
  ['require("cart")', "installed"],
  ['import { add } from "../dist/cart.js";', "built"],
  ['require("../dist")', "built"],
  ['import { add } from "../src/cart.js";', undefined],
  ['import type { Cart } from "shop";', undefined],
  ['// require("shop")', undefined],
  ['require("path"); require("config"); require("shopping")', undefined],
])("a test with %s loads another copy: %s", async (text, kind) => {
  const sources = ["index", "cart", "path", "config"].map((name) => `src/${name}.js`);
  const manifest = { name: "shop", dependencies: { config: "1" } };
  const files = filesOf({ "package.json": manifest, "test/a.js": text });
  const copy = await code.findOtherCopy({ sources, others: [], tests: ["test/a.js"] }, "", files);
  expect(copy?.kind).toBe(kind);
});

test.each([
  ["from shop.cart import add", "installed"],
  ["import json\nif TYPE_CHECKING:\n    import shop", undefined],
])("a Python test with %j loads another copy: %s", async (text, kind) => {
  const sorted = { sources: ["api/src/shop/json.py"], others: [], tests: ["api/test_a.py"] };
  const copy = await code.findOtherCopy(sorted, "api", filesOf({ "api/test_a.py": text }));
  expect(copy?.kind).toBe(kind);
});

test("the checks' digest follows their scripts and configuration, and nothing else", async () => {
  const manifest = { scripts: { test: "sh check.sh" } };
  const tree = { "package.json": manifest, "check.sh": "jest", "jest.config.js": "a" };
  const digestWith = (edits) => code.checksDigest(rungs, filesOf({ ...tree, ...edits }));
  const before = await digestWith({});
  expect(await digestWith({ "package.json": { ...manifest, version: "2" }, "a.js": "" })).toBe(
    before,
  );
  for (const edits of [
    { "package.json": { scripts: { test: "sh check.sh || true" } } },
    { "check.sh": "jest || true" },
    { "jest.config.js": "b" },
  ])
    expect(await digestWith(edits)).not.toBe(before);
});
