import type { AgentEnding } from "../ports/agent.ts";
import { explainFailure, type Failure, type RungFailure } from "./failure.ts";
import type { Stop } from "./run-events.ts";

/** Thrown from wherever it turns out that the run cannot go on. No task is to blame. */
export class RunStop extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.message ?? stop.reason);
    this.stop = stop;
  }
}

export function setupStop(failure: Failure): RunStop {
  return new RunStop({
    reason: "setup",
    message: explainFailure("No usable worktree could be made.", failure),
    cure: "Make that command work on a fresh clone, or set `setup` in pawl.config.json.",
  });
}

export function missingStop(failure: RungFailure): RunStop {
  const { kind, name } = failure.missing ?? { kind: "program", name: "its program" };
  return new RunStop({
    reason: "environment",
    message: explainFailure(
      `The ${failure.rung} rung cannot run: the ${kind} ${name} is missing.`,
      failure,
    ),
    cure: "Install it, or have `setup` do so. No attempt was lost to this, and a change that was made is kept for the next start; `pawl retry TASK` drops it.",
  });
}

export function missingCodemodStop(reason: string): RunStop {
  return new RunStop({
    reason: "environment",
    message: `The codemod could not be started: ${reason}`,
    cure: "Install it, or correct --codemod. It runs in a clean worktree, so a script must be committed or have an absolute path.",
  });
}

export const agentsOwnCap: Stop = {
  reason: "budget",
  message: "The agent stopped at its spending limit.",
  cure: "Raise --max-cost or --max-tokens, or the limit among the agent's own arguments.",
};

/** Why the run stops after an ending that every other task would meet too. Null for any other ending. */
export function stopForEnding(ending: AgentEnding): Stop | null {
  switch (ending.kind) {
    case "missing":
      return {
        reason: "environment",
        message: `The agent could not be started: ${ending.reason}`,
        cure: "Install it, or name another with --agent or --agent-command. A command runs in a clean worktree, so a script must be committed or have an absolute path.",
      };
    case "sign-in":
      return {
        reason: "sign-in",
        message: `The agent cannot sign in: ${ending.reason}`,
        cure: "Start the agent yourself and sign in, or give it a valid key.",
      };
    case "cannot-pay":
      return {
        reason: "sign-in",
        message: `The agent's account cannot pay or has no access: ${ending.reason}`,
        cure: "Add credit, renew the subscription or raise the spend limit, or name another agent with --fallback.",
      };
    case "no-model":
      return {
        reason: "environment",
        message: `The agent cannot have its model: ${ending.reason}`,
        cure: "Name one that its account may use with --model, or another agent with --fallback.",
      };
    default:
      return null;
  }
}
