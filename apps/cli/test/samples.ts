import type { LoggedEvent, RunStatus, TaskStatus } from "@pawl/host";
import { render, type Line } from "../src/format/line.ts";

export const noUsage = { inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null };

export function task(id: string, fields: Partial<TaskStatus> = {}): TaskStatus {
  const empty = { attempts: 0, commit: null, notes: [], blocked: null, flags: [], dependsOn: [] };
  return { id, title: `Title of ${id}`, state: "pending", evidence: "none", ...empty, ...fields };
}

export const landed = (id: string, fields: Partial<TaskStatus> = {}) =>
  task(id, { state: "committed", attempts: 1, commit: "abcdef0123456789", ...fields });

export const undecided = (id: string) =>
  task(id, { state: "blocked", blocked: { kind: "decision", message: "Red or blue?" } });

export function run(fields: Partial<RunStatus> = {}): RunStatus {
  return {
    id: "r1",
    state: "running",
    asked: null,
    reason: null,
    message: null,
    cure: null,
    project: null,
    ratchet: null,
    estimate: null,
    checkout: "/repo",
    plan: "prd.json",
    branch: "pawl/prd",
    base: "main",
    pullRequest: null,
    slices: [],
    shipProblem: null,
    mode: "plan",
    goal: null,
    iterations: 1,
    usage: noUsage,
    createdAt: "2030-01-01T00:00:00Z",
    updatedAt: "2030-01-01T00:00:00Z",
    tasks: [task("T1")],
    ...fields,
  };
}

export const stamp = { at: "2030-01-01T00:00:00Z", runId: "r1", taskId: "T1" };

export const event = (fields: object) => ({ id: 1, ...stamp, ...fields }) as LoggedEvent;

export const text = (lines: Line[]) => lines.map((line) => render(line, false)).join("\n");
