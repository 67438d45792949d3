import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";

export type Task = Run["tasks"][number];
export type Counts = Partial<Record<Task["state"], number>>;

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
  for (const { state } of tasks) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

export function Progress({ counts }: { counts: Counts }): ReactNode {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const order = ["committed", "skipped", "verifying", "running", "failed-note", "blocked"] as const;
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
      <span>
        {total === 0
          ? "no tasks yet"
          : `${(counts.committed ?? 0).toLocaleString("en")} of ${total.toLocaleString("en")} done`}
      </span>
    </div>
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
