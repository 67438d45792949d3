import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { call, captured, scratchFolder } from "./harness.ts";
import { standIn } from "./stand-in.ts";

function replay(name, session, { events = captured("resumed", name), env = {} } = {}) {
  const choice = { kind: "provider", name, args: [] };
  return call(choice, {
    session,
    env: { HOME: scratchFolder(), ...standIn(name, events), ...env },
  });
}

const claudeCall = { inputTokens: 600, cachedTokens: 2000, outputTokens: 100, costUsd: 0.0052 };
const codexCall = { inputTokens: 200, cachedTokens: 2000, outputTokens: 100, costUsd: null };
const threadId = captured("resumed", "codex")[0].thread_id;

// Each recording is the second of two calls that used the same.
describe.each([
  ["claude", captured("resumed")[0].session_id, claudeCall, "--no-session-persistence"],
  ["codex", threadId, codexCall, "--ephemeral"],
])("%s", (name, id, oneCall, keepNothing) => {
  test("keeps a session only when it is asked to", async () => {
    const plain = await replay(name, undefined);
    expect(plain.read("args")).toContain(keepNothing);
    expect(plain.session).toBeUndefined();

    const kept = await replay(name, { resume: null });
    expect(kept.read("args")).not.toMatch(new RegExp(`${keepNothing}|resume`));
    expect(kept.session).toMatchObject({ id, total: kept.usage });
  });

  test("counts only the resumed call's share, also while it runs", async () => {
    const { read, usage, session, activities } = await replay(name, {
      resume: { id, total: oneCall },
    });
    expect(read("args")).toContain(`resume ${id}`);
    expect(usage).toEqual(oneCall);
    expect(session.total.cachedTokens).toBe(4000);
    const told = activities.flatMap((activity) => activity.usage?.cachedTokens ?? []);
    expect(Math.max(...told)).toBe(2000);
  });

  test("takes nothing off a total that was started anew", async () => {
    const total = { ...oneCall, cachedTokens: 9000 };
    expect((await replay(name, { resume: { id, total } })).usage.cachedTokens).toBe(4000);
  });

  test("keeps no session whose id could be taken for an option", async () => {
    const events = JSON.parse(JSON.stringify(captured("resumed", name)).replaceAll(id, "--last"));
    const { ending, session } = await replay(name, { resume: null }, { events });
    expect([ending.kind, session]).toEqual(["finished", undefined]);
  });
});

test("Claude Code's result is taken whole if it covers no more than the call's messages", async () => {
  const events = captured("ok");
  const { usage } = await replay("claude", undefined, { events });
  const resume = {
    id: "a",
    total: { inputTokens: 1, cachedTokens: 1, outputTokens: 1, costUsd: 0.001 },
  };
  expect((await replay("claude", { resume }, { events })).usage).toEqual(usage);
});

test("Claude Code's context is its last request, and not a sub-agent's", async () => {
  const events = captured("resumed");
  const message = { id: "sub", content: [], usage: { input_tokens: 7 } };
  events.splice(-1, 0, { type: "assistant", parent_tool_use_id: "tool", message });
  expect((await replay("claude", { resume: null }, { events })).session.contextTokens).toBe(1301);
});

test("Codex's context is the last size in its record, and unknown without one", async () => {
  const env = { CODEX_HOME: scratchFolder() };
  const measure = async () =>
    (await replay("codex", { resume: null }, { env })).session.contextTokens;
  expect(await measure()).toBeNull();

  const folder = `${env.CODEX_HOME}/sessions/2026/12/25`;
  const count = (total_tokens) =>
    JSON.stringify({ total_token_usage: { total_tokens: 99 }, last_token_usage: { total_tokens } });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/rollout-1-${threadId}.jsonl`, `${count(10)}\n${count(20)}\n`);
  expect(await measure()).toBe(20);
});
