import { unknownUsage } from "@pawl/engine/ports";
import { expect, test } from "vitest";
import { resetTime } from "../src/codex/classify.ts";
import { CodexReader } from "../src/codex/reader.ts";
import { call, captured } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const stream = (name) => captured(name, "codex");

function replay(events, { after, choice, env, ...options } = {}) {
  return call(
    { kind: "provider", name: "codex", args: [], ...choice },
    { env: { ...standIn("codex", events, after), ...env }, ...options },
  );
}

test("shows each step once", async () => {
  const { activities, message } = await replay(stream("ok"));
  expect(activities.filter(({ kind }) => kind !== "usage")).toEqual([
    { kind: "text", text: "I will write the file." },
    { kind: "tool", tool: "Edit", detail: "/RUN/wt/hello.txt" },
    { kind: "tool", tool: "Shell", detail: "cat hello.txt && echo shell > shell.txt" },
    { kind: "text", text: message },
  ]);
});

test.each([
  ["billing", { kind: "cannot-pay" }],
  ["spend-cap", { kind: "cannot-pay" }],
  ["402", { kind: "cannot-pay" }],
  ["usage-limit", { kind: "rate-limit", until: expect.any(Number) }],
  ["429", { kind: "rate-limit", until: null }],
  ["503", { kind: "outage" }],
  ["stream-cut", { kind: "outage" }],
])("classifies %s, whose usage is unknown", async (name, ending) => {
  const result = await replay(stream(name), { after: "exit 1" });
  expect(result).toMatchObject({ ending, usage: unknownUsage });
});

test.each([
  ["429-long", "rate-limit"],
  ["connection-refused", "outage"],
])("stops it at %s, where it would go on waiting", async (name, kind) => {
  const { ending } = await replay(stream(name), { after: "sleep 600" });
  expect(ending.kind).toBe(kind);
});

test("once there is work to lose, a 429 ends the call only if Codex stays silent", () => {
  const reader = new CodexReader();
  for (const event of [...stream("ok").slice(0, 5), stream("429-long").at(-1)]) reader.read(event);
  expect(reader).toMatchObject({ isFutile: false, stall: { ending: { kind: "rate-limit" } } });
  reader.read({ type: "item.completed", item: { id: "9", type: "reasoning" } });
  expect(reader).toMatchObject({ ending: null, stall: null });
});

test("a usage of zero is unknown", async () => {
  const usage = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };
  expect((await replay([{ type: "turn.completed", usage }])).usage).toEqual(unknownUsage);
});

test.each([
  ["or try again at 7:14 AM.", "2026-12-25T07:15Z"],
  ["Try again at 12:05 PM.", "2026-12-25T12:06Z"],
  ["try again at Jan 1st, 2027 12:00 AM.", "2027-01-01T00:01Z"],
  ["try again in 2 days 17 hours 1 minute.", "2026-12-27T22:02Z"],
  ["try again at 99:99 PM.", null],
  ["Try again later.", null],
])("reads the reset time in %j", (error, expected) => {
  expect(resetTime(error, Date.parse("2026-12-25T05:00Z"))).toBe(expected && Date.parse(expected));
});

test("passes the model and arguments, and runs it in UTC", async () => {
  const choice = { model: "gpt-5.5", args: ["--oss"] };
  const { read } = await replay([], { choice, env: { TZ: "Asia/Tokyo" } });
  expect(read("args")).toBe(
    "exec --json --ephemeral - -c features.memories=false --model gpt-5.5 --sandbox danger-full-access --oss\n",
  );
  expect(read("env")).toMatch(/^TZ=UTC$/m);
  expect(read("input")).toBe("Do it");
});

const permissions = [
  "-s workspace-write",
  "--sandbox=workspace-write",
  "--approve-for-me",
  "--dangerously-bypass-approvals-and-sandbox",
  "-c sandbox_mode=workspace-write",
];

test.each(permissions)("%s replaces Pawl's choice of sandbox", async (args) => {
  const { read } = await replay([], { choice: { args: args.split(" ") } });
  expect(read("args")).toBe(`exec --json --ephemeral - -c features.memories=false ${args}\n`);
});

test("a read-only call is so whatever the user's arguments allow", async () => {
  const args = [...permissions, "--add-dir a -c model_verbosity=low"].join(" ").split(" ");
  const { read } = await replay([], { readOnly: true, choice: { args } });
  expect(read("args")).toMatch(
    /^exec --json --ephemeral - -c features.memories=false -c features.hooks=false -c model_verbosity=low --sandbox read-only /,
  );
});
