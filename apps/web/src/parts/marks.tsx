import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";

export type Task = Run["tasks"][number];
/** A `ticked` task has a done mark in the plan, which no rung has verified. */
export type ShownState = Task["state"] | "ticked";
export type Counts = Partial<Record<ShownState, number>>;

export function shownState({ state, commit }: Pick<Task, "state" | "commit">): ShownState {
  return state === "committed" && commit === null ? "ticked" : state;
}

const tones: Record<string, string[]> = {
  good: ["complete", "committed", "landed", "green", "landing"],
  busy: ["running", "verifying", "checking", "reviewing", "judging"],
  alert: ["blocked", "stopped", "waiting", "flagged", "pausing", "cancelling"],
  bad: ["failed", "failed-note", "red"],
};

export function toneOf(state: string): string {
  return Object.keys(tones).find((tone) => tones[tone]?.includes(state)) ?? "plain";
}

export function Badge({ state }: { state: string }): ReactNode {
  return <span className={`badge ${toneOf(state)}`}>{state}</span>;
}

export function countsOf(tasks: readonly Task[]): Counts {
  const counts: Counts = {};
  for (const state of tasks.map(shownState)) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

export function Progress({ counts }: { counts: Counts }): ReactNode {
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
        {order.map((state) => (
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
