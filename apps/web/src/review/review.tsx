import type { Commit, Run } from "@pawl/http/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, type ReactNode } from "react";
import { useSearchParams } from "wouter";
import { useMergeState } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { changedFiles } from "../diff/changed-files.ts";
import { Patch } from "../diff/patch.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { ByCommit } from "./by-commit.tsx";
import { Merge } from "./merge.tsx";
import { SendComments } from "./send-comments.tsx";
import { useShortcuts } from "./shortcuts.ts";

export function Review({ run }: { run: Run }): ReactNode {
  const [params, setParams] = useSearchParams();
  const isByFile = params.get("by") === "file";
  const state = useMergeState(run.id);
  const landed = run.tasks.filter((task) => task.commit !== null).length;
  const query = useQuery({
    queryKey: ["commits", run.id, state?.tip, state?.into, landed],
    queryFn: async () => (await api.commits(run.id)).commits,
    placeholderData: keepPreviousData,
  });
  useShortcuts(isByFile ? ".patch summary" : ".commit");

  return (
    <Loaded query={query}>
      {(commits) =>
        commits.length === 0 ? (
          <Empty>Nothing has landed yet, so there is nothing to review.</Empty>
        ) : (
          <>
            <div className="spread">
              <div className="chips" role="group" aria-label="Group the diff">
                <button aria-pressed={!isByFile} onClick={() => setParams({})}>
                  By commit
                </button>
                <button aria-pressed={isByFile} onClick={() => setParams({ by: "file" })}>
                  By file
                </button>
                <Keys isByFile={isByFile} />
              </div>
              <ForWriters>
                <Merge run={run} commits={commits} state={state} />
              </ForWriters>
            </div>
            {isByFile ? (
              <ByFile run={run} commits={commits} />
            ) : (
              <ByCommit run={run} commits={commits} />
            )}
            <ForWriters>
              <SendComments run={run} />
            </ForWriters>
          </>
        )
      }
    </Loaded>
  );
}

function Keys({ isByFile }: { isByFile: boolean }): ReactNode {
  return (
    <span className="keys muted">
      <kbd>j</kbd> next <kbd>k</kbd> previous
      {!isByFile && (
        <>
          {" "}
          <kbd>x</kbd> seen
          <ForWriters>
            {" "}
            <kbd>r</kbd> revise <kbd>u</kbd> undo
          </ForWriters>
        </>
      )}
    </span>
  );
}

function ByFile({ run, commits }: { run: Run; commits: Commit[] }): ReactNode {
  const merged = commits.filter((commit) => commit.merged).length;
  const query = useQuery({
    queryKey: ["branch", run.id, commits.at(-1)?.commit, merged],
    queryFn: async () => changedFiles(await api.diff(run.id)),
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });
  const [first, lastChangedBy] = useMemo(() => {
    const tasks = new Map(run.tasks.map((task) => [task.commit, task]));
    const flagged = commits.filter(({ commit }) => tasks.get(commit)?.flags.length);
    const changes = commits.flatMap(({ commit, files }) =>
      files.map((path) => [path, tasks.get(commit)?.id ?? null] as const),
    );
    return [new Set(flagged.flatMap(({ files }) => files)), new Map(changes)];
  }, [run.tasks, commits]);
  const commenting = {
    scope: "branch",
    taskFor: (path: string): string | null => lastChangedBy.get(path) ?? null,
  };
  return (
    <Loaded query={query}>
      {(files) => (
        <Patch
          runId={run.id}
          name="branch"
          files={files}
          first={first}
          plan={run.plan}
          listsFiles
          commenting={commenting}
        />
      )}
    </Loaded>
  );
}
