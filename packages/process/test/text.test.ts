import { execaSync } from "execa";
import { expect, test } from "vitest";
import { plainText, shellQuote } from "../src/text.ts";

test.each([
  ["colours", "\x1b[1;31mred\x1b[0m \x9b2Jclear", "red clear"],
  ["a title", "a\x1b]0;title\x07b", "ab"],
  ["a link", "\x1b]8;;file:///x\x1b\\label\x1b]8;;\x1b\\", "label"],
  ["a string that is never closed", "a\x1b]52;c;AAAA\nb", "a\nb"],
  ["short escapes", "\x1bc\x1b(Ba\x1b", "a"],
  ["controls", "a\0\b\x07\x7f\x85\rb", "ab"],
  ["bidi overrides", "a\u202eb\u2066c\u2069", "abc"],
  ["the CR of CRLF, and no text", "é\t日本 👩‍💻\r\n[0m", "é\t日本 👩‍💻\n[0m"],
])("plainText removes %s", (_, text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test("shellQuote leaves plain words bare", () => {
  expect(["pawl/prd-2", "--run=a.b", "a b"].map(shellQuote)).toEqual([
    "pawl/prd-2",
    "--run=a.b",
    "'a b'",
  ]);
});

test("a shell reads quoted words back unchanged", () => {
  const words = ["", "it's", "$HOME", "`id`", "*", "~", "a\nb", "#", "\\", '"', "a;b", "{a,b}"];
  const { stdout } = execaSync("sh", ["-c", `printf '%s|' ${words.map(shellQuote).join(" ")}`]);
  expect(stdout).toBe(`${words.join("|")}|`);
});
