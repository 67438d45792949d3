import type { RunEvent } from "@pawl/http/client";

export type Phase = "agent" | "ladder" | "waiting";

export interface Attempt {
  taskId: string;
  number: number;
  /** In order. The last has no end while the attempt goes on. */
  spans: { phase: Phase; from: number; to: number | null }[];
  outcome: "landed" | "failed" | "blocked" | "ended" | null;
}

export interface TrainEntry {
  taskId: string;
  step: "queued" | "checking" | "reviewing" | "judging" | "green" | "red" | "landing";
  /** The id of the event that put it on the train. */
  joinedAt: number;
}

/** The fields that some events have besides the common ones. */
interface Details {
  usage?: { costUsd: number | null };
  /** Of a task that is being verified. */
  step?: TrainEntry["step"];
}

/** What a run's events say that its status does not. */
export class History {
  lastId = 0;
  readonly attempts: Attempt[] = [];
  /** By task. */
  readonly train = new Map<string, TrainEntry>();
  /** When each task that is settled now became so. */
  readonly settledAt = new Map<string, number>();
  /** The cost of each attempt's work, and when it was known. */
  readonly costs: [at: number, costUsd: number][] = [];
  /** Under the ratchet. */
  readonly failures: [at: number, count: number][] = [];
  /** A goal's metric. */
  readonly measured: [at: number, value: number][] = [];
  readonly warnings: string[] = [];
  readonly #latest = new Map<string, Attempt>();
  #lastAt = 0;

  add(event: RunEvent & Details): void {
    const at = Date.parse(event.at);
    const { taskId, state, type } = event;
    this.lastId = event.id;
    // Whatever was going on when a process ended did not go on while there was none.
    if (type === "run.started" || type === "run.stopped")
      for (const attempt of this.#latest.values())
        close(attempt, type === "run.stopped" ? at : this.#lastAt);
    if (type === "notice" && event.level === "warning") this.warnings.push(String(event.message));
    if (type === "run.ratcheted") this.failures.push([at, Number(event.failures)]);
    if (type === "run.measured" && typeof event.value === "number")
      this.measured.push([at, event.value]);
    this.#lastAt = at;
    if (taskId === undefined) return;

    if (state === "committed" || state === "skipped")
      this.settledAt.set(taskId, this.settledAt.get(taskId) ?? at);
    else this.settledAt.delete(taskId);
    if (event.usage?.costUsd) this.costs.push([at, event.usage.costUsd]);
    this.#time(taskId, event, at);
    this.#updateTrain(taskId, event);
  }

  #time(taskId: string, event: RunEvent & Details, at: number): void {
    if (event.type === "attempt.started") {
      const started = { taskId, number: event.attempt ?? 0, spans: [], outcome: null };
      this.attempts.push(started);
      this.#latest.set(taskId, started);
    }
    // An accepted change is that of an earlier attempt, which goes on.
    const accepted =
      event.type === "change.accepted" &&
      this.attempts.findLast((each) => each.taskId === taskId && each.number === event.from);
    if (accepted) this.#latest.set(taskId, accepted);
    const attempt = this.#latest.get(taskId);
    if (attempt === undefined) return;
    close(attempt, at);
    // Until a worker took it, it was in line.
    if (event.type === "attempt.placed") for (const span of attempt.spans) span.phase = "waiting";
    const phase = phaseAfter(event);
    if (phase) attempt.spans.push({ phase, from: at, to: null });
    if (event.state === "failed-note") attempt.outcome = "failed";
    else if (event.type === "candidate.landed") attempt.outcome = "landed";
    else
      attempt.outcome = phase
        ? null
        : (attempt.outcome ?? (event.state === "blocked" ? "blocked" : "ended"));
  }

  #updateTrain(taskId: string, event: RunEvent & Details): void {
    const { step } = event;
    if (step === undefined) return void this.train.delete(taskId);
    const before = this.train.get(taskId);
    const isNew = event.type === "candidate.built" || step === "queued";
    this.train.set(taskId, { taskId, step, joinedAt: isNew ? event.id : (before?.joinedAt ?? 0) });
  }
}

function close({ spans }: Attempt, at: number): void {
  const last = spans.at(-1);
  if (last) last.to ??= at;
}

function phaseAfter({ state, step }: RunEvent & Details): Phase | null {
  const isAsked = step === "reviewing" || step === "judging";
  if (state === "running" || state === "failed-note" || isAsked) return "agent";
  if (step === undefined) return null;
  return step === "checking" ? "ladder" : "waiting";
}
