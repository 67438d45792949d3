import { oneLine, shortList } from "@pawl/process";
import type { Refusal } from "../ports/agent.ts";
import type { Failure } from "./failure.ts";
import type { Blocked, Work } from "./task-events.ts";

export type WorkOutcome =
  | { kind: "verify" }
  | { kind: "failed"; failure: Failure }
  | { kind: "blocked"; blocked: Blocked }
  /** Not the task's doing, so it costs no attempt. */
  | { kind: "cut-short" };

/** What an agent's work amounts to. At best it goes to the ladder: nothing that the agent says completes a task. */
export function readWork(work: Work): WorkOutcome {
  const { ending, change, uncaptured, tag } = work;
  if (work.by === "codemod" && ending.kind !== "interrupted" && ending.kind !== "missing") {
    const reason = codemodProblem(work);
    if (reason !== null) return { kind: "failed", failure: { kind: "codemod", reason } };
  }
  switch (ending.kind) {
    case "finished":
      break;
    case "failed":
      return { kind: "failed", failure: { kind: "agent", reason: ending.reason } };
    case "time-box":
    case "idle":
      return { kind: "failed", failure: { kind: ending.kind } };
    case "interrupted":
    case "budget":
    case "missing":
    case "sign-in":
    case "cannot-pay":
    case "no-model":
    case "rate-limit":
    case "outage":
      return { kind: "cut-short" };
  }
  if (tag?.kind === "blocked" || tag?.kind === "decide") {
    const kind = tag.kind === "blocked" ? "needs-human" : "decision";
    return { kind: "blocked", blocked: { kind, message: tag.text } };
  }
  // The rest might pass the ladder, but it is not what the agent made.
  if (uncaptured) return { kind: "failed", failure: { kind: "uncaptured", reason: uncaptured } };
  const hits = missingWrites(work);
  if (hits.length > 0)
    return { kind: "failed", failure: { kind: "refused", hits, waivable: change !== null } };
  if (work.isUnconfirmed) return { kind: "failed", failure: { kind: "no-change" } };
  if (change === null && tag?.kind !== "no-change" && tag?.kind !== "goal-met") {
    return { kind: "failed", failure: { kind: "no-change" } };
  }
  return { kind: "verify" };
}

function codemodProblem({ ending, change }: Work): string | null {
  if (ending.kind === "finished") return change === null ? "It changed nothing." : null;
  if ("reason" in ending) return ending.reason;
  return `It was stopped at the ${ending.kind === "idle" ? "idle timeout" : "time box"}. If it needs longer, raise that; if it waits for input, give it a flag that asks for none.`;
}

export function describeRefusals(refusals: readonly Refusal[]): string {
  const calls = [...new Set(refusals.map(callOf))];
  return `The agent's permissions refused ${shortList(calls, 5)}.`;
}

/** A sentence for each file that the agent was not let write, and did not write in another way. */
function missingWrites({ refusals = [], change }: Work): string[] {
  const changed = change?.files ?? [];
  const isWritten = (file: string): boolean =>
    changed.some((each) => `${each}/`.startsWith(`${file}/`));
  const missing = new Map<string, string>();
  for (const { tool, files, halfWritten = [] } of refusals)
    for (const file of files)
      if (!isWritten(file) || halfWritten.includes(file)) missing.set(file, tool);
  return [...missing].map(
    ([file, tool]) => `A write to ${oneLine(file, 200)} was refused (${tool}).`,
  );
}

function callOf({ tool, detail }: Refusal): string {
  return detail ? `${tool} (${oneLine(detail, 80)})` : tool;
}
