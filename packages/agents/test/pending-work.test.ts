import { expect, onTestFinished, test, vi } from "vitest";
import { BackgroundCommands } from "../src/background-commands.ts";
import { CodexReader } from "../src/codex/reader.ts";
import { CopilotReader } from "../src/copilot/reader.ts";
import { GeminiReader } from "../src/gemini/reader.ts";
import { OpenCodeReader } from "../src/opencode/reader.ts";
import { purposeOf } from "../src/pending-work.ts";
import type { StreamReader } from "../src/provider.ts";
import { captured } from "./harness.ts";
import { upTo } from "./replay.ts";

function after(reader: StreamReader, events: unknown[]) {
  for (const event of events) reader.read(event);
  return reader;
}
const until = (events: unknown[], text: string) => upTo({ events, status: 0 }, text).events;
const replacing = (events: unknown[], from: string, to: string) =>
  JSON.parse(JSON.stringify(events).replaceAll(from, to));
const cutOff = (work: string) => ({ kind: "failed", reason: expect.stringContaining(work) });
const finished = { kind: "finished" };

test.each([
  ["npm test", "finite"],
  ["cd server && pytest tests/server -x 2>&1 | tail -20", "finite"],
  ["npm install --save-dev serve", "finite"],
  ["npm run dev & sleep 5; npm run test:e2e", "finite"],
  ["jest --watch=false", "finite"],
  ["uv sync --group dev", "finite"],
  ["pnpm up", "finite"],
  ["npm install node-watch", "finite"],
  ["npx vitest run src/watch.test.ts", "finite"],
  ["node scripts/gen-server-types.js", "finite"],
  ["/bin/bash -lc 'cd web && npm test'", "finite"],
  ["npm run test:watch", "server"],
  ["NODE_ENV=test npm run dev > test.log 2>&1", "server"],
  ["npm run build && node build/server.js", "server"],
  ["python3 -m http.server 8000", "server"],
  ["./manage.py runserver", "server"],
  ["docker compose up", "server"],
  ["tsc --watch", "server"],
  ["tail -f build.log", "server"],
  ["node app.js", null],
])("`%s` is meant as a %s", (command, purpose) => {
  expect(purposeOf(command)).toBe(purpose);
});

test("a command that does not say is a server if the agent went on to run another", () => {
  const last = replacing(captured("pending", "codex"), "npm test", "node app.js");
  expect(after(new CodexReader(), last).ending).toEqual(cutOff("`node app.js`"));
  const followed = replacing(captured("server", "codex"), "npm run dev", "node app.js");
  expect(after(new CodexReader(), followed).ending).toEqual(finished);
  const job = replacing(captured("server", "codex"), "npm run dev", "npm test");
  expect(after(new CodexReader(), job).ending).toEqual(cutOff("`npm test`"));
});

test("a server does not hide a model that hangs", () => {
  const codex = until(captured("server", "codex"), "npm run dev");
  expect(after(new CodexReader(), codex).isBusy).toBe(false);
  const copilot = until(captured("server", "copilot"), "tool.execution_complete");
  expect(after(new CopilotReader(), copilot).isBusy).toBe(false);
});

test("Codex has to wait for its sub-agent, and is busy while it does", () => {
  expect(after(new CodexReader(), captured("sub-agent", "codex")).ending).toEqual(
    cutOff("the sub-agent"),
  );
  const awaited = captured("sub-agent-awaited", "codex");
  expect(after(new CodexReader(), until(awaited, '"tool":"wait"')).isBusy).toBe(true);
  expect(after(new CodexReader(), awaited).ending).toEqual(finished);
});

test("Gemini CLI has finished if it looked in on its command", () => {
  const look = { type: "tool_use", tool_name: "read_background_output", parameters: { pid: 34 } };
  const events = captured("pending", "gemini").toSpliced(-2, 0, look);
  expect(after(new GeminiReader(), events).ending).toEqual(finished);
});

test("Copilot has not finished when it gives up waiting, although it exits with 0", () => {
  const events = captured("gave-up", "copilot");
  expect(after(new CopilotReader(), events).ending).toEqual(cutOff("`npm test`"));
});

test.each(["pending", "sub-agent"])("Copilot is waited for through %s", (name) => {
  const events = captured(name, "copilot");
  const reader = new CopilotReader();
  for (const event of events.slice(0, -1)) expect(after(reader, [event]).ending).toBeNull();
  expect(after(reader, events.slice(-1)).ending).toEqual(finished);
});

test("what Copilot has stopped or read to its end is not pending, but a detached job is", () => {
  const events = captured("stopped", "copilot");
  expect(after(new CopilotReader(), events.slice(0, -1)).isBusy).toBe(false);
  expect(after(new CopilotReader(), events).ending).toEqual(finished);
  const job = replacing(events, "npm run dev", "npm run build");
  expect(after(new CopilotReader(), job).ending).toEqual(cutOff("`npm run build`"));
});

test.each([
  ["codex", () => new CodexReader()],
  ["gemini", () => new GeminiReader()],
  ["opencode", () => new OpenCodeReader()],
])("%s is still being answered after a silence that it would not bear itself", (name, create) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const [unstarted, started] = [create(), after(create(), captured("ok", name).slice(0, 1))];
  const minutesLater = (minutes: number) => {
    vi.advanceTimersByTime(minutes * 60_000);
    return [unstarted.isBusy, started.isBusy];
  };
  expect(minutesLater(4)).toEqual([false, false]);
  expect(minutesLater(6)).toEqual([false, true]);
  expect(minutesLater(20)).toEqual([false, false]);
});

test.each([
  [["sh make.sh >/dev/null 2>&1 & echo $! > pid"], ["`sh make.sh >/dev/null 2>&1`"]],
  [["npm run build &", "ls"], ["`npm run build`"]],
  [["npm run dev &", "npm test &"], ["`npm test`"]],
  [["npm run dev &", "npm test > log &", "sleep 60; cat log"], []],
  [["npm test & npm run lint & wait"], []],
  [["node app.js &", "curl localhost"], []],
  [["echo 'a & b' && ls 2>&1"], []],
])("after %j, what outlives the agent is pending: %j", (commands, pending) => {
  const backgrounded = new BackgroundCommands();
  for (const detail of commands) backgrounded.read({ kind: "tool", tool: "Bash", detail });
  expect(backgrounded.pending).toEqual(pending);
});
