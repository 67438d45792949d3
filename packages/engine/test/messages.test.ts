import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addedSpec } from "../src/kinds/added.ts";
import { defused, paragraph, quoted, unquoted } from "../src/messages/body.ts";
import { taskDraft } from "../src/messages/drafts.ts";
import { askedIn, wordingsOf } from "../src/messages/message.ts";
import { findStyle } from "../src/messages/style.ts";
import { spec, work } from "./samples.ts";

const plain = { kind: "plain", longest: 100 };
const conventional = { kind: "conventional", longest: 100 };
const template = (text: string) => ({ kind: "template", template: text, longest: 100 });

function messageOf(style, task, done = {}, rungs = []) {
  const draft = taskDraft("run", task, { title: task.title, work: work(done), rungs });
  return wordingsOf(style, draft)[0].message;
}
const subjectOf = (style, title: string, more = {}) =>
  messageOf(style, spec("T1", { title, ...more })).split("\n")[0];

test.each([
  [plain, "Add a cart", "T1: Add a cart"],
  [
    template("[{id}] {title}"),
    "Keep {id} and $& as\nthey are",
    "[T1] Keep {id} and $& as they are",
  ],
  [template("{type}({id}): {lowerTitle}"), "Fix the cart.", "fix(T1): fix the cart"],
  [template("{type}({id}): {lowerTitle}"), "docs: Say more", "docs(T1): say more"],
  [template("{title} ({id})"), "x".repeat(200), `${"x".repeat(94)}… (T1)`],
  [conventional, "Add a cart.", "feat: add a cart"],
  [conventional, "Rename the cart", "refactor: rename the cart"],
  [conventional, "Add unit tests for the cart", "test: add unit tests for the cart"],
  [conventional, "API keys expire", "feat: `API` keys expire"],
  [conventional, "Éviter le panier", "feat: éviter le panier"],
  [conventional, "fix(cart)!: drop the old total", "fix(cart)!: drop the old total"],
  [conventional, "Cart: show the total", "feat: cart: show the total"],
])("in the style %j, %j is %j", (style, title, subject) => {
  expect(subjectOf(style, title)).toBe(subject);
});

test.each([
  ["Fix #12 for @ann", String.raw`Fix \#12 for @ann`],
  ["Resolve web-2/shop#3, close SHOP-7", String.raw`Resolve \web-2/shop#3, close \SHOP-7`],
  ["Fix https://x.test/issues/1", String.raw`Fix \https://x.test/issues/1`],
  ["Fix UTF-8, implement base-64 as in #12", "Fix UTF-8, implement base-64 as in #12"],
])("a plan's title %j closes nothing as %j", (title, safe) => {
  expect(subjectOf(plain, title)).toBe(`T1: ${safe}`);
});

test("an id that Pawl made up leads no subject", () => {
  expect(subjectOf(plain, "Add a cart", { idDeclared: false })).toBe("Add a cart");
  expect(subjectOf(template("{id}: {title}!"), "Add", { idDeclared: false })).toBe("Add!");
});

test.each([
  [{ summary: "Added the cart." }, "Added the cart."],
  [{}, "Changes a.ts."],
  [{ by: "person" }, "Done by hand. Changes a.ts."],
  [{ by: "codemod", summary: "Ran sed" }, "Made by a codemod. Changes a.ts. Ran sed"],
  [
    { change: null, tag: { kind: "no-change", text: "It is there." } },
    "No change was needed: It is there.",
  ],
])("the body after %j is %j", (done, body) => {
  expect(messageOf(plain, spec("T1"), done).split("\n\n")[1]).toBe(body);
});

test("a title that is cut is whole in the body, and no line is long", () => {
  const title = "Say a great deal ".repeat(10).trim();
  const rungs = Array.from({ length: 30 }, (_, at) => ({ name: `rung-${at}` }));
  const message = messageOf(plain, spec("T1", { title }), { summary: "y".repeat(500) }, rungs);
  expect(message.replaceAll("\n", " ")).toContain(title);
  expect(message).not.toMatch(/.{101}/);
});

test.each([
  ["Fixes #12, closes: a/b#3", String.raw`Fixes \#12, closes: \a/b#3`],
  ["resolved https://x.test/issues/1", String.raw`resolved \https://x.test/issues/1`],
  ["Closes issue #4 and implements SHOP-7", String.raw`Closes issue \#4 and implements \SHOP-7`],
  ["Ask @ann (@org/team)", String.raw`Ask @\ann (@\org/team)`],
  ["[skip ci] BREAKING CHANGE: x", String.raw`[\skip ci] BREAKING\ CHANGE: x`],
  ["Fixed the cart, see #12 or ann@example.com", "Fixed the cart, see #12 or ann@example.com"],
])("%j does nothing on a forge as %j", (text, safe) => {
  expect(defused(text)).toBe(safe);
});

test("no line of a summary passes for a comment or a quotation", () => {
  expect(paragraph(`## Done ${"a".repeat(62)} > b`)).toMatch(/^\\## Done a+\n\\> b$/);
});

test("any text comes back whole from short lines that a rebase leaves alone", () => {
  const pieces = [
    ["word ", "a", " ", "  ", "\n", "\n\n", "\r\n", "\t", "\\", "> ", ">", "#", "😀", "\u2028"],
    ["@ann", "a@b", "fixes #1", "x".repeat(45), "\\".repeat(45), " ".repeat(45), "Pawl-Run: x"],
  ].flat();
  let seed = 1;
  const next = (most: number) => (seed = (seed * 48_271) % 2_147_483_647) % most;
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: next(40) }, () => pieces[next(pieces.length)]).join("");
    const quotation = quoted(text);
    expect(unquoted(quotation)).toBe(text.trimEnd());
    expect(quotation).not.toMatch(/[^\n]{101}|\s\n|\n#|\s@\w|fixes\s+#/);
  }
});

test("the user's text is kept apart from the summary, and is the whole body of an older commit", () => {
  const text = `Add a cart\n\n> Like so\n\n${"and more ".repeat(30)}at last`;
  const task = addedSpec({ id: "added-1", hash: "h", text }, []);
  const message = messageOf(plain, task, { summary: "> Quoting you" });
  expect(askedIn(message, new Map([["Pawl-Text", "quoted"]]))).toBe(text);
  expect(askedIn(`added-1: Add a cart\n\n${text}\n\nPawl-Added: true`, new Map())).toBe(text);
});

function styleOf(files: Record<string, string>, given?: string) {
  const root = fs.mkdtempSync(path.join(tmpdir(), "pawl-style-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return findStyle(root, path.join(root, ".git/hooks/commit-msg"), given);
}

test.each([
  ["commitlint.config.mjs", "export default { extends: ['@acme/rules'] };", "conventional"],
  [".config/commitlintrc.yml", "extends: ['@commitlint/config-conventional']", "conventional"],
  [
    "package.json",
    '{"config": {"commitizen": {"path": "cz-conventional-changelog"}}}',
    "conventional",
  ],
  ["pyproject.toml", '[tool.commitizen]\nname = "cz_conventional_commits"', "conventional"],
  ["cog.toml", "", "conventional"],
  ["committed.toml", 'style = "conventional"', "conventional"],
  [".gitlint", "[general]\ncontrib=contrib-title-conventional-commits", "conventional"],
  [".pre-commit-config.yaml", "hooks:\n  - id: conventional-pre-commit", "conventional"],
  ["lefthook.yml", "commit-msg:\n  jobs:\n    - run: cog verify --file {1}", "conventional"],
  [".github/workflows/lint.yml", "- uses: wagoid/commitlint-github-action@v6", "conventional"],
  [".git/hooks/commit-msg", "grep -E '^(feat|fix): ' $1", "conventional"],
  [".commitlintrc.json", '{"extends": ["gitmoji"]}', "plain"],
  [".cz.toml", '[tool.commitizen]\nname = "cz_jira"', "plain"],
  ["committed.toml", 'style = "none"', "plain"],
  [".pre-commit-config.yaml", "hooks:\n  # - id: commitizen\n  - id: ruff", "plain"],
  ["package.json", '{"name": "shop"}', "plain"],
])("a project whose %s says %j is %s", (name, text, kind) => {
  expect(styleOf({ [name]: text }).kind).toBe(kind);
});

test("commitlint's own limit holds, and a template beats the project's rules", () => {
  const files = { ".commitlintrc": '{"rules": {"header-max-length": [\n2, "always", 69]}}' };
  expect(styleOf(files)).toEqual({ kind: "conventional", longest: 69 });
  expect(styleOf(files, "{id}: {title}")).toEqual(plain);
});
