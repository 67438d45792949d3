import { expect, test } from "vitest";
import { call } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const amp = { kind: "provider", name: "amp", args: [] };

test("the model is its mode, and the prompt is on stdin", async () => {
  const choice = { ...amp, model: "high", args: ["--no-ide"] };
  const { read } = await call(choice, { env: standIn("amp", []) });
  expect(read("args")).toBe("--mode high --no-ide --execute --stream-json\n");
  expect(read("input")).toBe("Do it");
});

test("a sub-agent's tokens count, but its words are not the message", async () => {
  const says = (text, parent_tool_use_id) => ({
    type: "assistant",
    parent_tool_use_id,
    message: { content: [{ type: "text", text }], usage: { input_tokens: 7 } },
  });
  const env = standIn("amp", [says("main", null), says("sub", "t1")]);
  expect(await call(amp, { env })).toMatchObject({ message: "main", usage: { inputTokens: 14 } });
});
