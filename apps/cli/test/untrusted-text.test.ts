import { expect, test } from "vitest";
import { toJson } from "../src/format/json.ts";
import { red, render } from "../src/format/line.ts";
import { logLines } from "../src/format/log.ts";
import { patchLines } from "../src/format/patch.ts";
import { text } from "./samples.ts";

const noisy = "a\u001B[2J\u001B]0;title\u0007\r\u009B1m\u007F\u202Eb";

test("a line loses its control characters and stays one line", () => {
  expect(render([noisy, "\n", red(noisy)], false)).toBe("ab ab");
  expect(render([red(noisy)], true)).toBe("\u001B[31mab\u001B[0m");
});

test("JSON escapes them and loses nothing", () => {
  expect(toJson({ noisy })).toMatch(/^[ -~]+$/);
  expect(JSON.parse(toJson({ noisy }))).toEqual({ noisy });
});

test("a patch spells them out", () => {
  expect(text(patchLines("@@ -1 +1 @@\n+\ta\u001B]hidden\r\n"))).toBe(
    "@@ -1 +1 @@\n+\ta<U+001B>]hidden",
  );
});

const stream = (...events: object[]) =>
  events.map((fields) => `${JSON.stringify({ session_id: "s", ...fields })}\n`).join("");

test("a Claude stream is made readable", () => {
  const use = { type: "tool_use", name: "Bash", input: { command: "npm test" } };
  const result = { type: "tool_result", content: [{ type: "text", text: "ok" }] };
  const log = stream(
    { type: "assistant", message: { content: [{ type: "text", text: noisy }, use] } },
    { type: "user", message: { content: [result] } },
    { type: "result", is_error: false, result: "again" },
    { type: "result", is_error: true, result: "No credit" },
  );
  expect(text(logLines(log))).toBe("ab\n> Bash npm test\n    ok\nSession failed: No credit");
});

test("any other line of a log stays as it is", () => {
  const log = `plain\n\n{broken\n{"type":"result"}\n${stream({ type: "new", message: null })}`;
  expect(`${text(logLines(log))}\n`).toBe(log);
});
