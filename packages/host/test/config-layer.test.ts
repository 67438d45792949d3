import { expect, test } from "vitest";
import { layer } from "../src/config/layer.ts";

test("a later layer wins, and replaces a list whole", () => {
  expect(
    layer({ attempts: 5, keep: ["a"], keepGoing: true }, { keep: ["b"] }, { keepGoing: false }),
  ).toEqual({ attempts: 5, keep: ["b"], keepGoing: false });
});

test("undefined sets nothing", () => {
  expect(layer({ attempts: 5 }, { attempts: undefined })).toEqual({ attempts: 5 });
});

const tuned = { agent: "claude", model: "opus", agentArgs: ["-x"] };

test.each([
  [tuned, { agentCommand: "./a" }, { agentCommand: "./a" }],
  [{ agentCommand: "./a" }, { agent: "claude" }, { agent: "claude" }],
  [tuned, { agent: "other", model: "m" }, { agent: "other", model: "m" }],
  [tuned, { agent: "claude" }, tuned],
  [tuned, { model: "haiku" }, { ...tuned, model: "haiku" }],
  [{ review: "codex" }, { review: true }, { review: "codex" }],
  [
    { ship: { draft: true, auto: false } },
    { ship: { maxOpen: 2 } },
    { ship: { draft: true, maxOpen: 2, auto: true } },
  ],
  [{ ship: { draft: true } }, { ship: false }, { ship: { draft: true, auto: false } }],
  [{ review: false }, { review: true }, { review: true }],
  [{ model: "opus" }, { agent: "claude" }, { agent: "claude", model: "opus" }],
])("%j under %j", (lower, higher, expected) => {
  expect(layer(lower, higher)).toStrictEqual(expected);
});
