import type { Run, Slice } from "@pawl/http/client";
import { Fragment, type ReactNode } from "react";
import { useSearchParams } from "wouter";
import { inPageWords } from "../advice.ts";
import { useAction, useOperations } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
import { FirstFew } from "../parts/fold.tsx";
import { Badge, toneOf } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Empty, Explanation, Failure } from "../parts/states.tsx";
import { TaskLinks } from "../run/mending.tsx";
import { counted } from "../words.ts";

/** What needs a look comes first. */
const order = ["blocked", "closed", "revising", "open", "waiting", "merged"] as const;

export function Shipping({ run }: { run: Run }): ReactNode {
  const [params, setParams] = useSearchParams();
  const chosen = params.get("state");
  const inState = (state: Slice["state"]): Slice[] =>
    run.slices.filter((slice) => slice.state === state);
  const slices = order.filter((state) => (chosen ?? state) === state).flatMap(inState);
  return (
    <>
      <div className="spread">
        <MergedShare run={run} hasBar />
        <ForWriters>
          <Ship run={run} />
        </ForWriters>
      </div>
      {run.shipProblem && (
        <div role="alert" className="problem">
          <Explanation {...run.shipProblem} />
        </div>
      )}
      {run.slices.length === 0 ? (
        <Empty>
          Nothing has been shipped. Shipping sends landed tasks out as small pull requests, and
          follows each until it is merged.
        </Empty>
      ) : (
        <>
          <div className="chips" role="group" aria-label="Show slices by state">
            <button aria-pressed={chosen === null} onClick={() => setParams({}, { replace: true })}>
              all {run.slices.length}
            </button>
            {order
              .filter((state) => inState(state).length > 0 || state === chosen)
              .map((state) => (
                <button
                  key={state}
                  aria-pressed={chosen === state}
                  onClick={() => setParams({ state }, { replace: true })}
                >
                  {state} {inState(state).length}
                </button>
              ))}
          </div>
          <div className="card flush">
            <FirstFew items={slices} step={25} name="slices">
              {(slice) => <SliceRow key={slice.id} run={run} slice={slice} />}
            </FirstFew>
          </div>
        </>
      )}
    </>
  );
}

export function MergedShare({ run, hasBar }: { run: Run; hasBar?: boolean }): ReactNode {
  const landed = run.tasks.filter(({ commit }) => commit !== null);
  const count = (state: string): number =>
    landed.filter(({ shipping }) => shipping === state).length;
  return (
    <div className="progress">
      {hasBar && (
        <div className="bar" aria-hidden>
          {["shipped", "in-review", "rejected"].map((state) => (
            <span
              key={state}
              className={toneOf(state)}
              style={{ width: `${(100 * count(state)) / (landed.length || 1)}%` }}
            />
          ))}
        </div>
      )}
      <span>
        {count("shipped").toLocaleString("en")} of {counted(landed.length, "landed task")} merged
        {hasBar && count("in-review") > 0 && `, ${count("in-review")} in review`}
      </span>
    </div>
  );
}

function Ship({ run }: { run: Run }): ReactNode {
  const action = useAction(run.id, () => api.begin(run.id, { kind: "ship", retry: true }));
  const isBusy = useOperations(run.id).some(
    ({ kind, state }) => kind === "ship" && state === "running",
  );
  return (
    <>
      <Confirm
        label="Ship now"
        question="Make a pass of shipping?"
        yes="Ship"
        isPrimary
        disabled={isBusy || action.isPending}
        onConfirm={action.send}
      >
        <p>
          Pawl reads the forge, takes up what reviews ask for, tries red slices again, and pushes
          and opens the pull requests that may open.
        </p>
      </Confirm>
      <Failure error={action.error} />
    </>
  );
}

function SliceRow({ run, slice }: { run: Run; slice: Slice }): ReactNode {
  const { id, state, group, tasks, waitsFor, rounds } = slice;
  const needed = run.slices.filter((other) => waitsFor.includes(other.id));
  const standing = slice.reason === null ? usualReason(slice) : inPageWords(slice.reason);
  return (
    <section className="slice" aria-label={`Slice ${id}`}>
      <div className="spread">
        <h2>
          {id} <span className="muted">{group}</span>{" "}
          <Badge state={state} tone={state === "waiting" ? "plain" : undefined} />
        </h2>
        <PullLink slice={slice}>Pull request</PullLink>
      </div>
      <p>
        <TaskLinks runId={run.id} ids={tasks} />
        {rounds > 0 && <span className="muted"> · revised {counted(rounds, "time")}</span>}
      </p>
      {needed.length > 0 && (
        <p className="muted">
          It waits for{" "}
          {needed.map((other, index) => (
            <Fragment key={other.id}>
              {index > 0 && ", "}
              {other.url ? <PullLink slice={other}>{other.id}</PullLink> : other.id} ({other.state})
            </Fragment>
          ))}
          .
        </p>
      )}
      {standing && <p className={state === "blocked" ? "notice" : "muted prose"}>{standing}</p>}
    </section>
  );
}

/** The address comes from the forge, so nothing but a web address becomes a link. */
function PullLink({ slice: { url }, children }: { slice: Slice; children: ReactNode }): ReactNode {
  if (url === null || !/^https?:\/\//.test(url)) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function usualReason({ state, waitsFor }: Slice): string | undefined {
  return {
    waiting: waitsFor.length > 0 ? undefined : "It waits for its turn to be opened.",
    open: "It waits for a review and a merge on the forge.",
    revising: "An agent is to carry out what was asked for.",
    closed: "It was closed without a merge. Undo or revise its tasks.",
    blocked: undefined,
    merged: undefined,
  }[state];
}
