import type { Operation } from "@pawl/http/client";
import { useEffect, type ReactNode } from "react";
import { readRunAgain, useMergeState, useOperations } from "../api/queries.ts";
import { useStored } from "../api/stored.ts";
import { Explanation } from "../parts/states.tsx";
import { TaskLinks } from "./mending.tsx";

/** What the server is doing for this run, or has done, on whichever page and tab it was asked for. */
export function Operations({ runId, isReview }: { runId: string; isReview: boolean }): ReactNode {
  const all = useOperations(runId);
  const [dismissed, setDismissed] = useStored<string[]>(`dismissed ${runId}`);
  const shown = all.filter(({ id }) => !dismissed?.includes(id));
  const hasMerged = shown.some(({ kind, state }) => kind === "merge" && state === "done");
  const into = useMergeState(runId, isReview || hasMerged)?.into;
  const ended = all.flatMap(({ id, state }) => (state === "running" ? [] : id)).join();
  useEffect(() => {
    if (ended !== "") void readRunAgain(runId);
  }, [runId, ended]);
  const dismiss = (id: string): void =>
    setDismissed(all.flatMap((each) => (each.id === id || !shown.includes(each) ? each.id : [])));

  return (
    <>
      {into && (isReview || hasMerged) && (
        <p role="status" className="success">
          Merged into {into}.
        </p>
      )}
      {shown
        // Git says whether the branch is merged, which a person may since have done or taken back.
        .filter(
          ({ kind, state }) =>
            kind !== "merge" || state === "running" || (state === "failed" && !into),
        )
        .filter((each) => !isOld(each, all.slice(all.indexOf(each) + 1)))
        .map((operation) => (
          <Outcome
            key={operation.id}
            runId={runId}
            operation={operation}
            onDismiss={() => dismiss(operation.id)}
          />
        ))}
    </>
  );
}

/** What went well is news until the next thing begins. A failed merge is mended by a sync. */
function isOld({ kind, state }: Operation, later: readonly Operation[]): boolean {
  if (state === "done") return later.length > 0;
  const isSynced = later.some((each) => each.kind === "sync" && each.state === "done");
  return kind === "merge" && state === "failed" && isSynced;
}

function Outcome({
  runId,
  operation: { kind, task, state, problem, becameTask },
  onDismiss,
}: {
  runId: string;
  operation: Operation;
  onDismiss: () => void;
}): ReactNode {
  const [doing, name, done] = {
    merge: ["Merging…", "The merge", ""],
    sync: ["Syncing…", "The sync", "The run branch has all of its base."],
    undo: [`Undoing ${task}…`, `The undo of ${task}`, `${task} has been undone.`],
    ship: ["Shipping…", "Shipping", "The pass of shipping has ended."],
  }[kind];
  if (state === "running")
    return (
      <p role="status" className="working">
        {doing} It goes on if you leave this page.
      </p>
    );
  return (
    <div
      role={problem ? "alert" : "status"}
      className={`outcome ${problem ? "problem" : "success"}`}
    >
      <div>
        {problem ? (
          <>
            <strong>{name} has failed.</strong>
            <Explanation {...problem} />
          </>
        ) : becameTask === null ? (
          done
        ) : (
          <>
            {name} needed an agent, and has become <TaskLinks runId={runId} ids={[becameTask]} />.
          </>
        )}
      </div>
      <button onClick={onDismiss}>Dismiss</button>
    </div>
  );
}
