import type { Commit, MergeState, NewOperation, Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { useAction, useOperations } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
import { countsOf } from "../parts/marks.tsx";
import { Failure } from "../parts/states.tsx";
import { counted } from "../words.ts";

interface Props {
  run: Run;
  commits: Commit[];
  state: MergeState | undefined;
}

export function Merge({ run, commits, state }: Props): ReactNode {
  const action = useAction(run.id, (order: NewOperation) => api.begin(run.id, order));
  const running = useOperations(run.id).filter((operation) => operation.state === "running");
  const isBusy =
    action.isPending || running.some(({ kind }) => kind === "merge" || kind === "sync");
  const target = state?.target;
  const isMerged = Boolean(state?.into) && (state?.into === target?.branch || !target?.isBase);
  if (state?.isDeleted) return <p className="muted">The run branch has been deleted.</p>;
  return (
    <>
      <div className="actions">
        <Confirm
          label="Sync"
          question={`Bring ${run.base} into the run branch?`}
          yes="Sync now"
          disabled={isBusy}
          onConfirm={() => action.send({ kind: "sync" })}
        >
          <p>The result is verified. If it conflicts or is red, mending it becomes a task.</p>
        </Confirm>
        <Confirm
          label="Merge"
          question={target ? `Merge into ${target.branch}?` : "Merge?"}
          yes="Merge now"
          isPrimary
          disabled={isBusy || isMerged}
          isImpossible={!target || target.branch === run.branch}
          onConfirm={() =>
            action.send({ kind: "merge", into: target?.branch, tip: commits.at(-1)?.commit })
          }
        >
          <WhatIsMerged run={run} commits={commits} state={state} />
        </Confirm>
      </div>
      <Failure error={action.error} />
    </>
  );
}

function WhatIsMerged({ run, commits, state }: Props): ReactNode {
  if (state === undefined) return <p role="status">Loading…</p>;
  const { target } = state;
  const checkout = <code>{run.checkout}</code>;
  if (!target || target.branch === run.branch)
    return (
      <p className="notice">
        The checkout in {checkout} is on {target ? "the run branch itself" : "no branch"}. Switch it
        to the branch that is to receive the work, such as <code>{run.base}</code>.
      </p>
    );

  const coming = commits.filter(({ merged }) => !merged || !target.isBase);
  const ids = new Set(coming.map(({ commit }) => commit));
  const landed = run.tasks.filter(({ commit }) => ids.has(commit ?? ""));
  const { committed = 0, skipped = 0, ticked = 0 } = countsOf(run);
  const isGoal = run.mode === "goal";
  const cautions: [string, number, string][] = [
    ["Made by hand", coming.filter(({ kind }) => kind === "by-hand").length, "commit"],
    ["Flagged for a look", landed.filter(({ flags }) => flags.length > 0).length, "task"],
    ["Not done yet", isGoal ? 0 : run.tasks.length - committed - skipped - ticked, "task"],
    ["Skipped", isGoal ? 0 : skipped, "task"],
    ["Only ticked in the plan", ticked, "task"],
  ];
  return (
    <>
      {!target.isBase && (
        <p className="notice">
          <code>{target.branch}</code> is not the run's base, which is <code>{run.base}</code>.
        </p>
      )}
      <p>
        <code>{run.branch}</code>, with {counted(landed.length, "task")}, goes into{" "}
        <code>{target.branch}</code>, which is checked out in {checkout}. If that has moved on, the
        result is verified first. Nothing is pushed.
      </p>
      {cautions.map(
        ([label, count, noun]) =>
          count > 0 && (
            <p key={label} className="notice">
              {label}: {counted(count, noun)}.
            </p>
          ),
      )}
    </>
  );
}
