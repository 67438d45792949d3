import { unknownUsage } from "@pawl/engine/ports";
import { newMarker } from "@pawl/process";
import { expect, onTestFinished, test, vi } from "vitest";
import { openCode } from "../src/opencode/provider.ts";
import { providerAgent } from "../src/provider-agent.ts";
import { StallTimer } from "../src/stall-timer.ts";
import { scratchFolder } from "./harness.ts";
import { standIn } from "./stand-in.ts";

const ending = { kind: "rate-limit", reason: "Asleep", until: null } as const;

test("a program that stays in a stall is stopped, with the stall's ending", async () => {
  const stall = { afterMs: 0, ending };
  const reader = { read: () => [], ending: null, isFutile: false, message: "", stall };
  const provider = { ...openCode, newReader: () => ({ ...reader, usage: unknownUsage }) };
  const cwd = scratchFolder();
  const result = await providerAgent(provider, { args: [] }).run({
    prompt: "",
    cwd,
    env: standIn("opencode", [{}], "sleep 600"),
    supervision: {
      marker: newMarker(),
      logFile: `${cwd}/log`,
      signal: new AbortController().signal,
    },
    onActivity() {},
  });
  expect(result.ending).toEqual(ending);
});

test("other output does not prolong a stall, and recovery calls it off", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stall = { afterMs: 100, ending };
  const [stuck, recovered] = [new StallTimer(() => {}), new StallTimer(() => {})];
  stuck.follow(stall);
  recovered.follow(stall);
  vi.advanceTimersByTime(60);
  stuck.follow(stall);
  recovered.follow(null);
  vi.advanceTimersByTime(60);
  expect([stuck.ending, recovered.ending]).toEqual([ending, null]);
});
