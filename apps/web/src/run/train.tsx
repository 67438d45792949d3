import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Badge } from "../parts/marks.tsx";
import { Empty } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import type { History } from "./history.ts";

const mostCars = 6;

export function Train({ run, history }: { run: Run; history: History }): ReactNode {
  const cars = [...history.train.values()].sort(
    (a, b) => Number(a.step === "queued") - Number(b.step === "queued") || a.joinedAt - b.joinedAt,
  );
  if (cars.length === 0) return <Empty>No change is being verified.</Empty>;
  return (
    <ol className="train">
      <li>
        <code>tip</code>
      </li>
      {cars.slice(0, mostCars).map(({ taskId, step }) => (
        <li key={taskId} className={step}>
          <Link href={taskPath(run.id, taskId)}>{taskId}</Link> <Badge state={step} />
        </li>
      ))}
      {cars.length > mostCars && (
        <li className="queued muted">and {(cars.length - mostCars).toLocaleString("en")} more</li>
      )}
    </ol>
  );
}
