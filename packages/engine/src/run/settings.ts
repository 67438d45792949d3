import type { PlanTask } from "@pawl/plan";
import type { GuardMode } from "../landing/guard.ts";
import type { AgentChoice } from "../ports/agent.ts";
import type { Rung, SetupStep } from "../ports/verifier.ts";

/** How one invocation goes about a run. What is left out is detected. */
export interface RunSettings {
  /** With no task, the run's own. */
  agentFor: (task?: PlanTask) => AgentChoice;
  /** 0 means no cap. */
  maxIterations: number;
  attempts: number;
  timeBoxMs: number;
  idleTimeoutMs: number;
  keepGoing?: boolean;
  /** False runs no rung at all, not even a task's own. */
  verify: boolean;
  ladder?: Rung[];
  allowRed: boolean;
  guard: GuardMode;
  protect: string[];
  fix?: string[];
  port?: number | "free";
  notesBy: (task: PlanTask) => "agent" | "engine";
  push: boolean;
  setup?: { run: string; when?: SetupStep["when"] }[];
  keep: string[];
  copy: (string | { from: string; to: string })[];
  guidance?: string[];
  prompt: string;
  progressLog?: string | false;
  /** The branch that the user asked for by name, and so allows Pawl to move under a checkout. */
  namedBranch?: string;
}
