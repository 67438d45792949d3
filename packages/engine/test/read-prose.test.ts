import { expect, test } from "vitest";
import { createProject } from "./project.ts";

const runs = true;
const isSkipped = false;

test.each([
  ["its path", "prompts/greet.md", { "a.js": 'read("prompts/greet.md")' }, runs],
  ["its folder", "prompts/greet.md", { "a.js": 'readdir(join(root, "prompts"))' }, runs],
  ["a folder above it", "site/en/a.md", { "a.py": 'walk(f"{root}/site")' }, runs],
  ["its stem", "GREETING.md", { "a.js": 'load("GREETING")' }, runs],
  ["a pattern", "README.md", { "a.js": 'glob("*.md")' }, runs],
  ["a script's argument", "docs/a.md", { "package.json": '"build": "vitepress build docs"' }, runs],
  ["Rust's doc test", "README.md", { "lib.rs": '#![doc = include_str!("../README.md")]' }, runs],
  ["Go's embed", "help/a.md", { "a.go": "//go:embed help\nvar help embed.FS" }, runs],
  ["nothing", "docs/a.md", { "a.js": "export {}" }, isSkipped],
  ["a comment", "docs/a.md", { "a.js": "// See docs/a.md" }, isSkipped],
  ["an address", "docs/a.md", { "a.js": 'open("https://a.example/docs/a.md")' }, isSkipped],
  ["a word in a sentence", "docs/a.md", { "a.js": 'say("Read the docs first")' }, isSkipped],
  ["another file's name", "README.md", { "a.js": 'read("OLD-README.md")' }, isSkipped],
  [
    "prose and ignore files",
    "docs/a.md",
    { "b.md": "docs/a.md", ".npmignore": "docs/" },
    isSkipped,
  ],
])("a heavy rung, for prose that is referred to by %s", async (_, file, files, expected) => {
  const project = await createProject({ tasks: [{ title: `Write "${file}"` }], files });
  const ladder = [{ name: "test", run: "test", heavy: true }];
  await project.run(() => ({ [file]: "New" }), { ladder });
  expect(project.climbs.includes("test T1")).toBe(expected);
});

test("a heavy rung runs for prose that its own command names, even if the change deletes it", async () => {
  const rungs = { "lint docs": () => [] };
  const project = await createProject({ tasks: [{}], files: { "docs/a.md": "" }, rungs });
  const ladder = [{ name: "test", run: "lint docs", heavy: true }];
  await project.run(() => ({ "docs/a.md": null }), { ladder });
  expect(project.climbs).toContain("test T1");
});
