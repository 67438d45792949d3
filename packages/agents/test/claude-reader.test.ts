import { expect, test } from "vitest";
import { ClaudeReader } from "../src/claude/reader.ts";
import { captured } from "./harness.ts";

function readAll(events) {
  const reader = new ClaudeReader();
  for (const event of events) reader.read(event);
  return reader;
}

const says = (text, fields) => ({
  type: "assistant",
  message: {
    id: text,
    content: [{ type: "thinking" }, { type: "text", text }],
    usage: { input_tokens: 7 },
  },
  ...fields,
});

test.each([
  null,
  3,
  [[]],
  { type: "new" },
  { type: "assistant", message: null },
  { type: "result" },
])("ignores %j", (event) => {
  const reader = new ClaudeReader();
  expect(reader.read(event)).toEqual([]);
  expect(reader.ending).toBeNull();
});

test("prose about errors classifies nothing", () => {
  const text = "API Error: 401 Invalid API key. You've hit your weekly limit";
  const endings = [false, true].map(
    (is_error) => readAll([says(text), { type: "result", is_error, result: text }]).ending.kind,
  );
  expect(endings).toEqual(["finished", "failed"]);
});

test("a sub-agent's tokens count, but its words and errors do not", () => {
  const parent_tool_use_id = "toolu_1";
  const reader = readAll([
    says("main"),
    says("sub", { parent_tool_use_id }),
    says("limit", { parent_tool_use_id, error: "rate_limit" }),
    { type: "result", is_error: true },
  ]);
  expect(reader.message).toBe("main");
  expect(reader.usage.inputTokens).toBe(14);
  expect(reader.ending.kind).toBe("failed");
});

test("a turn after a result reopens the session", () => {
  const reader = readAll([...captured("ok"), says("more")]);
  expect(reader.ending).toBeNull();
  expect(reader.usage.inputTokens).toBe(907);
});

test("the final usage includes the request that crossed a budget", () => {
  expect(readAll(captured("budget")).usage).toMatchObject({ inputTokens: 600, outputTokens: 100 });
});
