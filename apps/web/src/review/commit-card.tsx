import type { Commit, Run } from "@pawl/http/client";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/session.ts";
import { changedFiles, type ChangedFile } from "../diff/changed-files.ts";
import { Patch } from "../diff/patch.tsx";
import { Fold } from "../parts/fold.tsx";
import { Badge, Evidence, Flags, type Task } from "../parts/marks.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { Corrections } from "../task/corrections.tsx";
import { ago } from "../words.ts";
import { OldAndNew } from "./old-and-new.tsx";

interface Props {
  run: Run;
  commit: Commit;
  /** Whose standing work it is. */
  task: Task | undefined;
  opensItself: boolean;
  isSeen: boolean;
  onToggleSeen: () => void;
}

const kinds = {
  task: "undone",
  undo: "undo",
  sync: "sync",
  bookkeeping: "bookkeeping",
  "by-hand": "by hand",
};

export function CommitCard({
  run,
  commit,
  task,
  opensItself,
  isSeen,
  onToggleSeen,
}: Props): ReactNode {
  const [wasReached, setReached] = useState(false);
  const short = commit.commit.slice(0, 7);
  const title = task ? `${task.id} ${task.title}` : commit.subject;
  const isByHand = commit.kind === "by-hand";
  const expectations = new Set(task?.flags.flatMap(({ file }) => file ?? []));
  return (
    <section
      className="card stack commit"
      aria-label={task ? `Commit of ${task.id}` : `Commit ${short}`}
      tabIndex={-1}
      onKeyUp={() => setReached(true)}
    >
      <div className="spread">
        <h3>
          {commit.task === null ? title : <Link href={taskPath(run.id, commit.task)}>{title}</Link>}{" "}
          {task?.flags.length ? <Badge state="flagged" /> : null}{" "}
          {!task && <Badge state={kinds[commit.kind]} />}{" "}
          {task?.shipping
            ? task.shipping !== "waiting" && <Badge state={task.shipping} />
            : commit.merged && <Badge state="merged" />}
        </h3>
        <div className="actions small">
          <span className="muted figure">
            <code>{short}</code> {ago(commit.at)}
          </span>
          {task && <Corrections run={run} task={task} />}
          <button aria-pressed={isSeen} aria-keyshortcuts="x" onClick={onToggleSeen}>
            Seen
          </button>
        </div>
      </div>
      {!isSeen && (
        <>
          {isByHand && <p className="muted">{commit.author} made this commit, and no task did.</p>}
          {task && <Evidence evidence={task.evidence} />}
          {task && <Flags flags={task.flags} />}
          {expectations.size > 0 && (
            <Expectations runId={run.id} commit={commit} paths={expectations} />
          )}
          <Fold title="Diff" name={commit.commit} opensItself={opensItself || wasReached}>
            <CommitDiff run={run} commit={commit} task={task} />
          </Fold>
        </>
      )}
    </section>
  );
}

function useFiles(runId: string, { commit }: Commit): UseQueryResult<ChangedFile[]> {
  return useQuery({
    queryKey: ["commit", runId, commit],
    queryFn: async () => changedFiles(await api.commitDiff(runId, commit)),
    staleTime: Infinity,
  });
}

function Expectations({
  runId,
  commit,
  paths,
}: {
  runId: string;
  commit: Commit;
  paths: ReadonlySet<string>;
}): ReactNode {
  return (
    <Loaded query={useFiles(runId, commit)}>
      {(files) =>
        files.map((file, index) => paths.has(file.path) && <OldAndNew key={index} file={file} />)
      }
    </Loaded>
  );
}

function CommitDiff({ run, commit, task }: Pick<Props, "run" | "commit" | "task">): ReactNode {
  const commenting = { scope: commit.commit, taskFor: (): string | null => task?.id ?? null };
  return (
    <Loaded query={useFiles(run.id, commit)}>
      {(files) =>
        files.length === 0 && commit.kind === "sync" ? (
          <Empty>It brings the base in, and changes nothing of its own.</Empty>
        ) : (
          <Patch
            runId={run.id}
            name={`patch ${commit.commit}`}
            files={files}
            plan={run.plan}
            commenting={commenting}
          />
        )
      }
    </Loaded>
  );
}
