import { isDeepStrictEqual } from "node:util";
import type { AgentChoice } from "../ports/agent.ts";
import type { KeptSession } from "../ports/runner.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";

export interface BatchLimits {
  tasks: number;
  contextTokens: number;
}

/** A session between two tasks, and the attempt that it made last. */
export interface Resting {
  session: KeptSession;
  agent: AgentChoice;
  taskId: string;
  attempt: number;
}

/** The sessions that may take another task. They are not stored, so a restart starts fresh. */
export class Sessions {
  readonly #limits: BatchLimits;
  readonly #taskOf: (id: string) => Task | undefined;
  readonly #unable = new Set<string>();
  #resting: Resting[] = [];

  constructor(limits: BatchLimits, taskOf: (id: string) => Task | undefined) {
    this.#limits = limits;
    this.#taskOf = taskOf;
  }

  /** Keeps a session unless it has reached a limit. */
  rest(resting: Resting): void {
    const { tasks, contextTokens } = resting.session;
    if (tasks < this.#limits.tasks && (contextTokens ?? 0) <= this.#limits.contextTokens)
      this.#resting.push(resting);
  }

  /** The session that an attempt is to continue, if any. No other attempt gets it. */
  take(task: Task, agent: AgentChoice): Resting | null {
    // A second try is fresh, even if another task's session is at hand.
    const { charged, conflicts, seed } = task.snapshot.context;
    if (charged + conflicts > 0 || seed) return null;
    // The latest is the likeliest to be in the vendor's cache, and to find its worktree free.
    const taken = this.#resting.findLast(
      (each) => this.#fateOf(each) === "landed" && isDeepStrictEqual(each.agent, agent),
    );
    this.#resting = this.#resting.filter((each) => each !== taken && this.#fateOf(each) !== "lost");
    return taken ?? null;
  }

  /** Records that an agent keeps no sessions. True the first time. */
  markUnable(label: string): boolean {
    if (this.#unable.has(label)) return false;
    this.#unable.add(label);
    return true;
  }

  #fateOf({ taskId, attempt }: Resting): "landed" | "open" | "lost" {
    const snapshot = this.#taskOf(taskId)?.snapshot;
    if (snapshot?.context.attempt !== attempt) return "lost";
    const state = taskState(snapshot);
    if (state === "running" || state === "verifying") return "open";
    // A task can also be called done by the plan, with none of this work on the branch.
    const { commit, work } = snapshot.context;
    return state === "committed" && commit !== null && work !== null ? "landed" : "lost";
  }
}
