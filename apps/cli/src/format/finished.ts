import type { Collected, Merged, RunStatus } from "@pawl/host";
import { shortList } from "@pawl/process/text";
import { counted, shortCommit, size } from "./amount.ts";
import { bold, dim, indented, table, type Line } from "./line.ts";

export function mergedLines(merged: Merged): Line[] {
  const [branch, into] = [bold(merged.branch), bold(merged.into)];
  const commit = dim(shortCommit(merged.commit));
  switch (merged.result) {
    case "already-merged":
      return [[into, " already has all of ", branch, "."]];
    case "fast-forward":
      return [["Fast-forwarded ", into, " to ", branch, " at ", commit, "."]];
    case "merged":
      return [
        ["Merged ", branch, " into ", into, " as ", commit, "."],
        merged.checks.length > 0
          ? [`The merged tree passed ${merged.checks.join(", ")}.`]
          : ["No rung ran on the merged tree."],
      ];
  }
}

/** A merge takes what has landed, which need not be all that was asked for. */
export function unmergedLines({ tasks, goal }: RunStatus): Line[] {
  const open = tasks.filter(({ state }) => state !== "committed" && state !== "skipped");
  if (goal || open.length === 0) return [];
  const ids = shortList(
    open.map(({ id }) => id),
    8,
  );
  return [[`Not landed yet, so not merged: ${ids}.`]];
}

export function missingLines({ missing }: Collected): Line[] {
  if (missing.length === 0) return [];
  return [
    ["Left alone, since Pawl cannot tell whether these projects were moved or deleted:"],
    ...indented(missing.map((checkout) => [dim(checkout)])),
    [
      "Run `pawl status` in the new place of each one that was moved. Then --missing takes the rest for deleted.",
    ],
  ];
}

export function collectedLines(
  { runs, worktrees, bytes, service }: Collected,
  dryRun: boolean,
): Line[] {
  const rows = runs.map(({ id, branch, project, refs, logs }) => [
    `run ${id}`,
    [...(refs > 0 ? [counted(refs, "ref")] : []), ...(logs === null ? [] : ["logs"])].join(", "),
    dim(`${branch} in ${project}`),
  ]);
  const counts = [
    [service.inlinePlans, "inline plan"],
    [service.proposals, "proposed plan"],
    [service.idempotencyKeys, "idempotency key"],
  ] as const;
  const served = counts
    .filter(([count]) => count > 0)
    .map(([count, what]) => [counted(count, what)]);
  return [
    [bold(`${dryRun ? "This would remove" : "Removed"}${bytes > 0 ? ` ${size(bytes)}` : ""}:`)],
    ...indented([
      ...table(rows),
      ...worktrees.map((folder) => ["worktree ", dim(folder)]),
      ...served,
    ]),
    ["Branches and each run's status stay."],
  ];
}
