import type { Run } from "@pawl/http/client";
import { createContext, Fragment, use, type ReactNode } from "react";
import { Link } from "wouter";
import { useAction, type Action } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { taskPath } from "../paths.ts";

/** The run's heading owns it, so that a refusal is shown although the form that asked has gone. */
export const Resume = createContext((): void => {});

/** An action that gives the run something to do. A run whose process has ended is then taken up by the server. */
export function useMending<Input = void>(
  runId: string,
  act: (input: Input) => Promise<unknown>,
): Action<Input> {
  const resume = use(Resume);
  return useAction(runId, async (input: Input) => {
    await act(input);
    if (waitsForNothing(await api.run(runId))) resume();
  });
}

/** Whether it is at rest, not by anyone's choice, although it has work that can begin. */
export function waitsForNothing({ state, reason, tasks }: Run): boolean {
  if (state !== "blocked") return state === "stopped" && reason === "steered";
  const open = new Set(
    tasks.flatMap((task) =>
      task.state === "committed" || task.state === "skipped" ? [] : task.id,
    ),
  );
  return tasks.some(
    (task) => task.state === "pending" && !task.dependsOn.some((id) => open.has(id)),
  );
}

export function NewTaskNote({ runId, ids }: { runId: string; ids: readonly string[] }): ReactNode {
  if (ids.length === 0) return null;
  return (
    <span role="status">
      Added as <TaskLinks runId={runId} ids={ids} />.
    </span>
  );
}

export function TaskLinks({
  runId,
  ids,
  most = 12,
}: {
  runId: string;
  ids: readonly string[];
  most?: number;
}): ReactNode {
  return (
    <>
      {ids.slice(0, most).map((id, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <Link href={taskPath(runId, id)}>{id}</Link>
        </Fragment>
      ))}
      {ids.length > most && ` and ${(ids.length - most).toLocaleString("en")} more`}
    </>
  );
}
