import { expect, test } from "vitest";
import { Sessions } from "../src/attempt/sessions.ts";
import { unknownUsage } from "../src/ports/agent.ts";
import {
  blocking,
  built,
  checked,
  conflicted,
  spec,
  started,
  taskAfter,
  worked,
} from "./samples.ts";

const claude = { kind: "provider", name: "claude", model: "small", args: [] };
const next = taskAfter(spec("B"), [started(1)]);
const landing = (attempt) => [
  started(attempt),
  worked(attempt),
  built("commit", "tip", attempt),
  checked("commit", { attempt }),
  { type: "candidate.passed", attempt, flags: [] },
  { type: "candidate.landed", attempt, commit: "commit" },
];

/** With one session, which made the first attempt at A. */
function after(events, session = {}) {
  const world = { task: taskAfter(spec("A"), events) };
  const sessions = new Sessions({ tasks: 3, contextTokens: 1000 }, () => world.task);
  sessions.rest({
    session: { id: "s", place: "1", tasks: 1, contextTokens: 10, total: unknownUsage, ...session },
    agent: claude,
    taskId: "A",
    attempt: 1,
  });
  return { sessions, world };
}

test("a session goes to one attempt, once its task has landed", () => {
  const { sessions, world } = after(landing(1).slice(0, -1));
  expect(sessions.take(next, claude)).toBeNull();
  world.task = taskAfter(spec("A"), landing(1));
  expect(sessions.take(next, { ...claude })).toMatchObject({ taskId: "A", session: { id: "s" } });
  expect(sessions.take(next, claude)).toBeNull();
});

test.each([
  ["failed", conflicted(1)],
  ["is blocked", blocking],
  ["landed by another attempt", [...conflicted(1), ...landing(2)]],
  ["was marked done by hand", [...blocking, { type: "task.found-done", commit: null }]],
])("a session whose task %s is over", (_, events) => {
  expect(after(events).sessions.take(next, claude)).toBeNull();
});

test.each([
  [{ tasks: 2, contextTokens: 1000 }, true],
  [{ contextTokens: null }, true],
  [{ tasks: 3 }, false],
  [{ contextTokens: 1001 }, false],
])("whether a session with %j goes on: %s", (session, goesOn) => {
  expect(after(landing(1), session).sessions.take(next, claude) !== null).toBe(goesOn);
});

test("another agent, another model and a second try leave the session for a later task", () => {
  const { sessions } = after(landing(1));
  expect(sessions.take(next, { ...claude, name: "codex" })).toBeNull();
  expect(sessions.take(next, { ...claude, model: "large" })).toBeNull();
  expect(sessions.take(taskAfter(spec("B"), [...conflicted(1), started(2)]), claude)).toBeNull();
  expect(sessions.take(next, claude)).not.toBeNull();
});
