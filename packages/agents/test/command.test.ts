import { unknownUsage } from "@pawl/engine/ports";
import { expect, test } from "vitest";
import { agentFor } from "../src/index.ts";
import { call, systemPath } from "./harness.ts";

const run = (command, options) => call({ kind: "command", command }, options);
const check = (command, PATH = systemPath) =>
  agentFor({ kind: "command", command }).assertInstalled({ PATH });

test("the prompt is stdin and the message is stdout, as plain text", async () => {
  const result = await run("cat; echo aside >&2", { prompt: "\x1b[1mHello\x1b[0m\n\n" });
  expect(result).toMatchObject({
    ending: { kind: "finished" },
    message: "Hello\n\n",
    usage: unknownUsage,
  });
  expect(new Set(result.activities.map(({ text }) => text))).toEqual(new Set(["Hello", "aside"]));
});

test("long output is cut, and the message keeps its end", async () => {
  const { message, activities } = await run("cat", { prompt: `${"x".repeat(1e6)}<tag>` });
  expect(message).toHaveLength(64 * 1024);
  expect(message.slice(-5)).toBe("<tag>");
  expect(activities[0].text).toHaveLength(2000);
});

test.each([
  ["seq 50 >&2; exit 3", "failed", /status 3:\n41\n[^]*50$/],
  ["kill -s KILL $$", "failed", /was ended by SIGKILL$/],
  ["pawl-no-such-agent", "missing", /status 127:\n.*pawl-no-such-agent/],
  ["/dev/null", "missing", /status 126/],
  ["echo working; pawl-no-such-tool", "failed", /status 127/],
])("`%s` is %s", async (command, kind, reason) => {
  expect((await run(command)).ending).toEqual({ kind, reason: expect.stringMatching(reason) });
});

test.each([
  ["time-box", { supervision: { timeoutMs: 50 } }],
  ["idle", { supervision: { idleTimeoutMs: 50 } }],
  ["interrupted", { abortOn: () => true }],
])("can end as %s", async (kind, options) => {
  expect((await run("echo ready; sleep 60", options)).ending).toEqual({ kind });
});

test.each(["pawl-nothing", "  pawl-nothing -m 'a; b'", "/pawl-nothing/agent --go"])(
  "`%s` is plainly not installed",
  async (command) => {
    await expect(check(command)).rejects.toMatchObject({
      kind: "environment",
      message: expect.stringContaining("pawl-nothing"),
    });
  },
);

test.each([
  ["cat -"],
  ["/bin/sh agent.sh"],
  ["exec ./agent"],
  ["cd tools && ./agent"],
  ["if true; then cat; fi"],
  ["./agent.sh"],
  ["node_modules/.bin/agent"],
  ["MODEL=big agent"],
  ["$AGENT --go"],
  ["~/bin/agent"],
  ["pawl-nothing || cat"],
  ["agent () { cat; }\nagent"],
  ["agent", `node_modules/.bin:${systemPath}`],
])("`%s` raises no alarm", async (command, PATH) => {
  await expect(check(command, PATH)).resolves.toBeUndefined();
});

test("secrets are masked in the message, the activities and the reason", async () => {
  const { ending, message, activities } = await call(
    { kind: "command", command: "echo a hunter22; printf 'b hun\\033[1mter22' >&2; exit 1" },
    { supervision: { secrets: ["hunter22"] } },
  );
  expect(message).toBe("a [masked]\n");
  expect(ending.reason).toBe("The agent command exited with status 1:\nb [masked]");
  expect(new Set(activities.map(({ text }) => text))).toEqual(
    new Set(["a [masked]", "b [masked]"]),
  );
});
