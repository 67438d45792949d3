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

const offer = "No API key found. Starting login flow...";

test.each([
  ["waits", [offer, "When prompted, paste your code here: "], "sleep 600"],
  ["exits", [offer], "exit 1"],
  ["waits, with the offer on stderr", [], `echo '${offer}' >&2; sleep 600`],
])("an offer to log in is a failure to sign in, if Amp then %s", async (_, lines, after) => {
  const { ending } = await call(amp, { env: standIn("amp", lines, after) });
  expect(ending).toEqual({ kind: "sign-in", reason: expect.stringContaining("amp login") });
});

test("those words mean nothing once the model is at work", async () => {
  const says = { type: "assistant", message: { content: [{ type: "text", text: offer }] } };
  const env = standIn("amp", [says, offer, { type: "result", is_error: false }]);
  expect((await call(amp, { env })).ending).toEqual({ kind: "finished" });
});
