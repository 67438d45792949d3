import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LongList } from "../parts/long-list.tsx";
import { Badge } from "../parts/marks.tsx";
import { Empty } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { duration, isLive } from "../words.ts";
import type { Attempt, History, Phase } from "./history.ts";

const phases: Phase[] = ["agent", "ladder", "waiting"];

export function Timeline({
  run,
  history: { attempts },
}: {
  run: Run;
  history: History;
}): ReactNode {
  const now = isLive(run) ? Date.now() : Date.parse(run.updatedAt);
  const start = attempts[0]?.spans[0]?.from;
  if (start === undefined) return <Empty>No attempt has started yet.</Empty>;

  const end = attempts.reduce(
    (latest, { spans }) => Math.max(latest, spans.at(-1)?.to ?? now),
    start + 1,
  );
  const longest = attempts.reduce((most, { taskId }) => Math.max(most, taskId.length), 0);
  const share = (ms: number): string => `${(100 * ms) / (end - start)}%`;
  const timeIn = (phase: Phase, { spans }: Attempt): number =>
    spans.reduce(
      (sum, span) => sum + (span.phase === phase ? Math.max(0, (span.to ?? now) - span.from) : 0),
      0,
    );

  return (
    <>
      <div className="facts">
        {phases.map((phase) => (
          <span key={phase}>
            <span className={`key ${phase}`} /> {phase}{" "}
            {duration(attempts.reduce((sum, attempt) => sum + timeIn(phase, attempt), 0))}
          </span>
        ))}
        <span>over {duration(end - start)}</span>
      </div>
      <LongList
        label="Timeline of attempts"
        items={attempts}
        rowHeight={30}
        follows
        keyOf={({ taskId, spans }) => `${spans[0]?.from} ${taskId}`}
      >
        {(attempt, tabIndex) => {
          const times = phases
            .map((phase) => `${phase} ${duration(timeIn(phase, attempt))}`)
            .join(", ");
          return (
            <Link
              href={taskPath(run.id, attempt.taskId)}
              className="attempt-row"
              title={times}
              tabIndex={tabIndex}
            >
              <span style={{ width: `${longest + 6}ch` }}>
                {attempt.taskId} <span className="muted">#{attempt.number}</span>
              </span>
              <span className="track" role="img" aria-label={times}>
                {attempt.spans.map(({ phase, from, to }, index) => (
                  <span
                    key={index}
                    className={phase}
                    style={{
                      left: share(from - start),
                      width: share(Math.max(0, (to ?? now) - from)),
                    }}
                  />
                ))}
              </span>
              <span>{attempt.outcome && <Badge state={attempt.outcome} />}</span>
            </Link>
          );
        }}
      </LongList>
    </>
  );
}
