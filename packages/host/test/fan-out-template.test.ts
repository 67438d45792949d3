import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { fillCommands, fillText } from "../src/fan-out/template.ts";

const files = (...names: string[]) => names.map((name) => ({ name, isFile: true }));
const sh = (command: string) => execFileSync("sh", ["-c", command], { encoding: "utf8" });
const odd = [
  "a b.js",
  "it's.js",
  'q".js',
  "$(echo x).js",
  "`echo x`",
  "a\\b",
  "a\nb",
  "*",
  "~",
  "$&{file}",
];

test.each([
  "printf '<%s>' {file}",
  "printf '<%s>' '{file}'",
  `printf '<%s>' "{file}"`,
  `printf "<%s>" "$(printf %s {file})"`,
  `printf %s "$(printf '<%s>' "{file}")"`,
  `: "it's" \\'; printf %s "<{file}>"`,
  `sh -c 'printf "<%s>" "$1"' sh {file}`,
])("the shell gets each name as it is from %s", (template) => {
  expect(fillCommands(template, files(...odd)).map(sh)).toEqual(odd.map((name) => `<${name}>`));
});

test.each(["{files}", "'{files}'", '"{files}"'])("%s is a word for each file", (word) => {
  const commands = fillCommands(`printf '<%s>' ${word}`, files("-a b", "-c", "d'"));
  expect(commands.map(sh)).toEqual(["<./-a b><./-c><d'>"]);
});

test.each([
  "sh -c 'cat {file}'",
  `bash -o pipefail -ec "cat '{file}'"`,
  "eval cat {file}",
  "echo `cat {file}`",
  "true # {file}",
])("only a plain name may stand in %s", (template) => {
  expect(fillCommands(template, files("a.js"))).toEqual([template.replace("{file}", "a.js")]);
  expect(() => fillCommands(template, files("a b.js"))).toThrow("cannot be quoted safely");
});

test("parts of a path are filled in, and other braces are left", () => {
  const template = "awk '{print}' ${file} {dir}/{stem}.ts {name}";
  expect(fillCommands(template, files("src/-a.js"))).toEqual([
    "awk '{print}' ${file} src/-a.ts ./-a.js",
  ]);
  expect(fillText("Do {file} in {dir}", files("s/a", "s/b", "s/c"), 2)).toBe(
    "Do s/a, s/b and 1 more in s",
  );
});
