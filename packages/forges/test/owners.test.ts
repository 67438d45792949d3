import type { ForgeKind } from "@pawl/engine/ports";
import { expect, test } from "vitest";
import { readCodeOwners } from "../src/index.ts";

const read = (files: Record<string, string>, kind?: ForgeKind) =>
  readCodeOwners(async (file) => files[file] ?? null, kind);

async function owners(text: string, kind: ForgeKind, ...files: string[]) {
  const found = (await read({ CODEOWNERS: text }, kind))!;
  return files.map((file) => found.ownersOf(file).join(" "));
}

test.each([
  ["*", ["a", ".a/b"], []],
  ["*.js", ["a.js", "x/y/.a.js"], ["a.JS", "a.jsx"]],
  ["docs/*", ["docs/a.md"], ["docs/x/a.md", "x/docs/a.md"]],
  ["apps/", ["apps/a", "x/apps/y/a"], ["apps", "myapps/a"]],
  ["/docs", ["docs", "docs/x/a"], ["x/docs/a", "docs2/a"]],
  ["**/logs", ["logs/a", "x/logs/y/a"], ["blogs/a"]],
  ["src/**", ["src/a", "src/x/a"], ["src", "x/src/a"]],
  ["/app/(shop)/[id]/", ["app/(shop)/[id]/a"], ["app/shop/i/a", "app/(shop)/i/a"]],
  ["my\\ c++/", ["my c++/a"], ["my c/a"]],
])("the glob %s", async (pattern, matched, missed) => {
  expect(await owners(`${pattern} @a`, "github", ...matched, ...missed)).toEqual([
    ...matched.map(() => "@a"),
    ...missed.map(() => ""),
  ]);
});

test("the last match wins, even with no owner, and comments are not owners", async () => {
  const text = "\uFEFF* @all\r\n# x @no\r\n/api/ @acme/api a@b.example # @no\r\n/api/gen/\r\n";
  expect(await owners(text, "github", "a", "api/a", "api/gen/a")).toEqual([
    "@all",
    "@acme/api a@b.example",
    "",
  ]);
});

test("GitLab's sections add up, and have default owners and exclusions", async () => {
  const text = `* @all
    [Web docs][2] @writers
    docs/guide/
    !*.png
    ^[Data] @dba
    *.sql
    [web DOCS]
    *.txt @plain`;
  const files = ["x/docs/guide/a.sql", "docs/guide/a.png", "docs/guide/a.txt"];
  expect(await owners(text, "gitlab", ...files)).toEqual([
    "@all @writers @dba",
    "@all",
    "@all @plain",
  ]);
});

test("Gitea's rules are expressions, unless the file is plainly one of globs", async () => {
  const text = String.raw`!web/.* @back
    .*\\.go @go # Go
    docs/(a|b)/[^/]*\.md @docs
    broken( @nobody`;
  const files = ["x/a.go", "xago", "web/a", "docs/a/x.md"];
  expect(await owners(text, "gitea", ...files)).toEqual(["@go", "@back", "", "@docs"]);
  const globs = "* @all\n/src/ @src\n*.test.* @qa";
  expect(await owners(globs, "gitea", "a", "src/a", "a.test.ts")).toEqual(["@all", "@src", "@qa"]);
});

test("each forge's own place comes first", async () => {
  const files = { ".github/CODEOWNERS": "", ".gitlab/CODEOWNERS": "" };
  expect((await read(files, "github"))?.file).toBe(".github/CODEOWNERS");
  expect((await read(files, "gitlab"))?.file).toBe(".gitlab/CODEOWNERS");
  expect((await read({ ".gitea/CODEOWNERS": "a/.* @a" }))?.ownersOf("a/b/c")).toEqual(["@a"]);
  expect(await read({})).toBeNull();
});
