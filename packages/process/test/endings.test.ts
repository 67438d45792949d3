import { existsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startTimer } from "../src/timer.ts";
import { launch, node } from "./harness.ts";

test("reports the exit status and both streams", async () => {
  expect(await launch("echo out; echo err >&2; exit 3").result).toMatchObject({
    ending: { kind: "exited", code: 3 },
    stdoutTail: "out\n",
    stderrTail: "err\n",
  });
});

test("reports a signal that came from elsewhere", async () => {
  const { ending } = await launch("kill -s KILL $$").result;
  expect(ending).toEqual({ kind: "signalled", signal: "SIGKILL" });
});

test.each([
  [{ command: ["pawl-no-such-program"] }, "pawl-no-such-program was not found"],
  [{ command: [import.meta.filename] }, "is not executable"],
  [{ cwd: "/pawl-no-such-folder" }, "the folder /pawl-no-such-folder does not exist"],
  [{ command: ["echo", "a\0b"] }, "null bytes"],
  [{ env: { HUGE: "x".repeat(4_000_000) } }, "E2BIG"],
])("says why a command did not start (%#)", async (spec, reason) => {
  const { ending } = await launch("true", spec).result;
  expect(ending).toEqual({ kind: "not-started", reason: expect.stringContaining(reason) });
});

test("passes only the given environment, PWD and markers", async () => {
  const env = { ONE: "1", UNSET: undefined, PWD: "/elsewhere", PAWL_MARK_outer: "1" };
  const { result, lines, cwd, marker } = launch("", { command: ["/usr/bin/env"], env });
  await result;
  const variables = lines.map(({ line }) => line);
  expect(variables.filter((line) => !line.startsWith("PAWL_MARK_"))).toEqual([
    "ONE=1",
    `PWD=${cwd}`,
  ]);
  expect(variables).toContain(`PAWL_MARK_${marker}=1`);
  expect(variables).toContain("PAWL_MARK_outer=1");
});

test.each([
  ["cat", "héllo", "héllo"],
  ["cat", undefined, ""],
  ["echo unread", "x".repeat(5_000_000), "unread\n"],
])("writes the input and closes stdin (%#)", async (script, input, stdoutTail) => {
  expect(await launch(script, { input }).result).toMatchObject({ ending: { code: 0 }, stdoutTail });
});

test("an aborted signal starts nothing", async () => {
  const { result, cwd } = launch("touch started", { supervision: { signal: AbortSignal.abort() } });
  expect((await result).ending).toEqual({ kind: "aborted" });
  expect(existsSync(path.join(cwd, "started"))).toBe(false);
});

test("stops when aborted", async () => {
  const { result, firstLine, abort } = launch("echo ready; sleep 60");
  await firstLine;
  abort();
  expect((await result).ending).toEqual({ kind: "aborted" });
});

test("output holds off the idle timeout but not the time limit", async () => {
  const supervision = { timeoutMs: 1500, idleTimeoutMs: 1000 };
  const { ending } = await launch("while :; do echo . >&2; sleep 0.05; done", { supervision })
    .result;
  expect(ending).toEqual({ kind: "timed-out" });
});

test("stops a silent command", async () => {
  const { result } = launch(node("setInterval(() => {}, 1000)"), {
    supervision: { idleTimeoutMs: 50 },
  });
  expect((await result).ending).toEqual({ kind: "idle" });
});

test("a timer can be longer than setTimeout allows", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onExpiry = vi.fn();
  startTimer(2 ** 33, onExpiry);
  vi.advanceTimersByTime(2 ** 33 - 1);
  expect(onExpiry).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onExpiry).toHaveBeenCalledOnce();
});
