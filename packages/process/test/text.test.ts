import { execaSync } from "execa";
import { expect, test } from "vitest";
import { decodeText, isBinary, oneLine, plainText, shellQuote } from "../src/text.ts";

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

test("oneLine flattens text, and cuts it between characters", () => {
  expect(oneLine(" a\n\t\x1b[31mb ")).toBe("a b");
  expect(oneLine("ab😀cd", 4)).toBe("ab…");
});

test.each([
  ["UTF-8", Buffer.from("café")],
  ["UTF-8 with a BOM", Buffer.from("\ufeffcafé")],
  ["UTF-16LE with a BOM", Buffer.from("\ufeffcafé", "utf16le")],
  ["UTF-16BE with a BOM", Buffer.from("\ufeffcafé", "utf16le").swap16()],
])("decodeText reads %s", (_name, bytes) => {
  expect(decodeText(bytes, "notes")).toBe("café");
  expect(isBinary(bytes, "notes")).toBe(false);
});

test.each([
  ["Windows-1252", Buffer.from("café", "latin1")],
  ["UTF-16LE with no BOM", Buffer.from("tea", "utf16le")],
  ["UTF-16BE with no BOM", Buffer.from("tea", "utf16le").swap16()],
  ["UTF-16 that is cut off", Buffer.from("\ufefftea", "utf16le").subarray(0, -1)],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0])],
])("decodeText refuses %s", (_name, bytes) => {
  expect(() => decodeText(bytes, "notes.md")).toThrow("notes.md is not UTF-8 text.");
  expect(isBinary(bytes, "notes.md")).toBe(false);
});
