import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { counted, isLive } from "../words.ts";

export type Task = Run["tasks"][number];
/** A `ticked` task has a done mark in the plan, which no rung has verified. */
export type ShownState = Task["state"] | "ticked";
export type Counts = Partial<Record<ShownState, number>>;

export const busyStates: readonly ShownState[] = ["running", "verifying", "failed-note"];

/** In a run that is at rest, nothing is being worked on, whatever step it had reached. */
export function shownState(
  { state, commit }: Pick<Task, "state" | "commit">,
  run: Pick<Run, "state">,
): ShownState {
  if (busyStates.includes(state) && !isLive(run)) return "pending";
  return state === "committed" && commit === null ? "ticked" : state;
}

const tones: Record<string, string[]> = {
  good: ["complete", "committed", "landed", "green", "landing", "merged", "shipped"],
  busy: [
    "running",
    "verifying",
    "checking",
    "reviewing",
    "judging",
    "open",
    "revising",
    "in-review",
  ],
  alert: ["blocked", "stopped", "waiting", "flagged", "pausing", "cancelling", "by hand"],
  bad: ["failed", "failed-note", "red", "closed", "rejected"],
};

export function toneOf(state: string): string {
  return Object.keys(tones).find((tone) => tones[tone]?.includes(state)) ?? "plain";
}

export function Badge({
  state,
  tone = toneOf(state),
}: {
  state: string;
  tone?: string;
}): ReactNode {
  return <span className={`badge ${tone}`}>{state}</span>;
}

export function countsOf(run: Run): Counts {
  const counts: Counts = {};
  for (const task of run.tasks) {
    const state = shownState(task, run);
    counts[state] = (counts[state] ?? 0) + 1;
  }
  return counts;
}

export function Progress({
  run,
  counts,
}: {
  run: Pick<Run, "state" | "mode">;
  counts: Counts;
}): ReactNode {
  // A goal has no list to get through. Its last task is the one that finds nothing left to do.
  if (run.mode === "goal")
    return <span className="progress">{counted(counts.committed ?? 0, "change")} landed</span>;
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const order = [
    "committed",
    "ticked",
    "skipped",
    "verifying",
    "running",
    "failed-note",
    "blocked",
  ] as const;
  return (
    <div className="progress">
      <div className="bar" aria-hidden>
        {order
          .filter((state) => counts[state] && (isLive(run) || !busyStates.includes(state)))
          .map((state) => (
            <span
              key={state}
              className={toneOf(state)}
              style={{ width: `${(100 * (counts[state] ?? 0)) / (total || 1)}%` }}
            />
          ))}
      </div>
      <span>{total === 0 ? "no tasks yet" : progressText(counts, total)}</span>
    </div>
  );
}

function progressText({ committed = 0, ticked = 0, skipped = 0 }: Counts, total: number): string {
  return [
    `${(committed + ticked).toLocaleString("en")} of ${total.toLocaleString("en")} done`,
    ticked > 0 ? ` (${ticked.toLocaleString("en")} only ticked)` : "",
    skipped > 0 ? `, ${skipped.toLocaleString("en")} skipped` : "",
  ].join("");
}

const evidences = {
  "own-check": "Its own check failed before the change, and passes after it.",
  "new-tests": "Its new tests fail without the change, and pass with it.",
  none: "No check or test is known to have failed before this change.",
};

export function Evidence({ evidence }: Pick<Task, "evidence">): ReactNode {
  const isProven = evidence !== "none";
  return (
    <p className="muted">
      <Badge state={isProven ? "proven" : "no evidence"} tone={isProven ? "good" : "plain"} />{" "}
      {evidences[evidence]}
    </p>
  );
}

export function Flags({ flags }: Pick<Task, "flags">): ReactNode {
  if (flags.length === 0) return null;
  return (
    <ul className="flags">
      {flags.map(({ kind, message }, index) => (
        <li key={index}>
          <strong>{kind}</strong> {message}
        </li>
      ))}
    </ul>
  );
}
