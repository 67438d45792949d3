import type { Run } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import { useMemo, type ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { api } from "../api/session.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Badge, Flags, type Task } from "../parts/marks.tsx";
import { Patch } from "../parts/patch.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { Merge } from "./merge.tsx";

export function Review({ run }: { run: Run }): ReactNode {
  const [params, setParams] = useSearchParams();
  const isByFile = params.get("by") === "file";
  const landed = run.tasks.filter((task) => task.commit !== null);
  const flagged = landed.filter((task) => task.flags.length > 0);
  if (landed.length === 0)
    return <Empty>Nothing has landed yet, so there is nothing to review.</Empty>;

  return (
    <>
      <div className="spread">
        <div className="chips" role="group" aria-label="Group the diff">
          <button aria-pressed={!isByFile} onClick={() => setParams({})}>
            By commit
          </button>
          <button aria-pressed={isByFile} onClick={() => setParams({ by: "file" })}>
            By file
          </button>
        </div>
        <Merge run={run} landed={landed.length} flagged={flagged.length} />
      </div>
      {isByFile ? (
        <ByFile run={run} landed={landed.length} flagged={flagged} />
      ) : (
        <FirstFew
          items={[...flagged, ...landed.filter((task) => task.flags.length === 0)]}
          step={25}
        >
          {(task, index) => (
            <Commit key={task.id} runId={run.id} task={task}>
              <Fold title="Diff" opensItself={index < 5}>
                <CommitDiff run={run} task={task} />
              </Fold>
            </Commit>
          )}
        </FirstFew>
      )}
    </>
  );
}

function Commit({
  runId,
  task,
  children,
}: {
  runId: string;
  task: Task;
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="card stack" aria-label={`Commit of ${task.id}`}>
      <div className="spread">
        <h2>
          <Link href={taskPath(runId, task.id)}>
            {task.id} {task.title}
          </Link>{" "}
          {task.flags.length > 0 && <Badge state="flagged" />}
        </h2>
        <code className="muted">{task.commit?.slice(0, 7)}</code>
      </div>
      <Flags flags={task.flags} />
      {children}
    </section>
  );
}

function CommitDiff({ run: { id: runId, plan }, task }: { run: Run; task: Task }): ReactNode {
  const query = useQuery({
    queryKey: ["commit", runId, task.commit],
    queryFn: () => api.diff(runId, task.id),
    staleTime: Infinity,
  });
  return <Loaded query={query}>{(text) => <Patch text={text} plan={plan} />}</Loaded>;
}

function ByFile({
  run: { id: runId, plan },
  landed,
  flagged,
}: {
  run: Run;
  landed: number;
  flagged: Task[];
}): ReactNode {
  const query = useQuery({
    queryKey: ["branch", runId, landed],
    queryFn: () =>
      Promise.all([
        api.diff(runId),
        Promise.all(flagged.slice(0, 25).map(({ id }) => api.task(runId, id))),
      ]),
    placeholderData: (before) => before,
  });
  const first = useMemo(
    () => new Set(query.data?.[1].flatMap(({ history }) => history.at(-1)?.files ?? [])),
    [query.data],
  );
  return (
    <>
      <FirstFew items={flagged} step={5}>
        {(task) => <Commit key={task.id} runId={runId} task={task} />}
      </FirstFew>
      <Loaded query={query}>{([text]) => <Patch text={text} first={first} plan={plan} />}</Loaded>
    </>
  );
}
