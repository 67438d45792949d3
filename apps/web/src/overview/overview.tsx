import type { RunPage } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import { use, type ReactNode } from "react";
import { Link } from "wouter";
import { inPageWords, withAcceptButton } from "../advice.ts";
import { api } from "../api/session.ts";
import { FirstFew } from "../parts/fold.tsx";
import { Badge, Progress } from "../parts/marks.tsx";
import { CanWrite, ForWriters } from "../parts/rights.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useTitle } from "../parts/text.tsx";
import { runPath } from "../paths.ts";
import { ago, counted, isLive, projectName, spend, totalSpend, why } from "../words.ts";

type Summary = RunPage["runs"][number];

export function Overview(): ReactNode {
  useTitle("Runs");
  const runs = useQuery({
    queryKey: ["runs"],
    queryFn: allRuns,
    refetchInterval: ({ state }) => 2000 + 10 * (state.data?.length ?? 0),
  });
  const total = totalSpend(runs.data ?? []);
  return (
    <div className="stack loose">
      <div className="spread">
        <h1>Runs</h1>
        {total && <span className="muted">Total spend {total}</span>}
      </div>
      <Loaded query={runs}>
        {(all) => {
          if (all.length === 0)
            return (
              <Empty>
                No runs yet.{" "}
                <ForWriters>
                  <Link href="/new">Start one</Link>, or use <code>pawl run</code> in a repository.
                </ForWriters>
              </Empty>
            );
          const others = all.filter((run) => !needsPerson(run));
          return (
            <>
              <Group title="Needs you" runs={all.filter(needsPerson)} />
              <Group title="Under way" runs={others.filter(isLive)} />
              <Group title="At rest" runs={others.filter((run) => !isLive(run))} />
            </>
          );
        }}
      </Loaded>
      <Projects runs={runs.data ?? []} />
    </div>
  );
}

/** An old run may be the one that needs a person, so every page is read. */
async function allRuns(): Promise<Summary[]> {
  const runs: Summary[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page: RunPage = await api.runs({ limit: 200, cursor });
    runs.push(...page.runs);
    cursor = page.next;
  }
  return runs.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
}

function needsPerson(run: Summary): boolean {
  const isStuck = run.blocked.length > 0 || shippingTrouble(run) !== undefined;
  return run.state === "stopped" || (isStuck && run.state !== "cancelled");
}

function shippingTrouble({ shipProblem, sliceCounts: { blocked } }: Summary): string | undefined {
  return (
    shipProblem?.message ??
    (blocked ? `Shipping needs you for ${counted(blocked, "slice")}.` : undefined)
  );
}

function Group({ title, runs }: { title: string; runs: Summary[] }): ReactNode {
  if (runs.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>
        {title} <span className="muted">{runs.length}</span>
      </h2>
      <div className="card flush">
        <FirstFew items={runs} step={25} name={title}>
          {(run) => <RunRow key={run.id} run={run} />}
        </FirstFew>
      </div>
    </section>
  );
}

function RunRow({ run }: { run: Summary }): ReactNode {
  const { counts, ticked } = run;
  const [question] = run.blocked;
  const more = (run.counts.blocked ?? 0) > 1 ? ` (and ${(run.counts.blocked ?? 0) - 1} more)` : "";
  const detail = question
    ? `${question.id}${more}: ${withAcceptButton(question.blocked?.message ?? "")}`
    : inPageWords(why(run) ?? shippingTrouble(run) ?? "");
  const slices = Object.values(run.sliceCounts).reduce((sum, count) => sum + count, 0);
  return (
    <Link href={runPath(run.id)} className="run-row">
      <span className="name">
        <strong>{projectName(run)}</strong> <code className="muted">{run.branch}</code>
        {slices > 0 && (
          <span className="muted figure">
            {" "}
            · {run.sliceCounts.merged ?? 0} of {counted(slices, "slice")} merged
          </span>
        )}
      </span>
      <span>
        <Badge state={run.state} />
      </span>
      <Progress
        run={run}
        counts={{ ...counts, committed: (counts.committed ?? 0) - ticked, ticked }}
      />
      <span className="figure">
        {run.usage.costUsd === null && run.usage.inputTokens === null ? (
          <span className="muted">spend unknown</span>
        ) : (
          spend(run.usage)
        )}
      </span>
      <span className="figure muted">{ago(run.updatedAt)}</span>
      {detail && <span className="detail">{detail}</span>}
    </Link>
  );
}

function Projects({ runs }: { runs: Summary[] }): ReactNode {
  const canWrite = use(CanWrite);
  const projects = useQuery({
    queryKey: ["projects"],
    queryFn: () => api.projects({ limit: 500 }),
    refetchInterval: 10_000,
  });
  return (
    <section aria-label="Projects">
      <h2>Projects</h2>
      <Loaded query={projects}>
        {(page) =>
          page.projects.length === 0 ? (
            <Empty>
              None is registered. <code>pawl project add PATH</code> lets runs be started from here.
            </Empty>
          ) : (
            <ul className="projects">
              {page.projects.map(({ name, path }) => (
                <li key={name} className="card">
                  {canWrite ? (
                    <Link href={`/new?project=${name}`} aria-label={`New run in ${name}`}>
                      <strong>{name}</strong>
                    </Link>
                  ) : (
                    <strong>{name}</strong>
                  )}
                  <span className="muted">
                    {counted(runs.filter((run) => run.project === name).length, "run")}
                  </span>
                  <code className="muted clipped" title={path}>
                    {path}
                  </code>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
