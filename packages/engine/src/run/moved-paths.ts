import { existsSync } from "node:fs";
import path from "node:path";
import { commonDirOf, listBranches, type Repository } from "@pawl/git";
import { projectOf, updateProject } from "../store/projects.ts";
import { listRuns, updateRun, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";

interface Move {
  /** What the runs are stored under. */
  key: string;
  /** The git folder, before and after. */
  from: string;
  to: string;
  /** Whether the name that is registered for `from` goes along. */
  withName: boolean;
}

/** Rewrites the stored paths of a repository that has moved. A parent folder may have moved with it. */
export function moveProject(store: Store, { key, from, to, withName }: Move): void {
  const along = (old: string, isRight: (file: string) => boolean): string =>
    [old, path.resolve(to, path.relative(from, old))].find(isRight) ?? old;
  // A linked worktree names the old git folder until `git worktree repair`.
  const isOurs = (folder: string): boolean =>
    commonDirOf(folder) === to || (commonDirOf(folder) === from && path.dirname(from) !== folder);
  store.write(() => {
    for (const run of listRuns(store, key)) {
      const plan = path.isAbsolute(run.plan) ? along(run.plan, existsSync) : run.plan;
      const checkout = along(run.checkout, isOurs);
      updateRun(store, run.id, { ...inCheckout(run, checkout), plan, repository: to });
    }
    const project = withName && !projectOf(store, to) && projectOf(store, from);
    if (!project) return;
    const checkout = along(project.checkout, isOurs);
    updateProject(store, project.name, { checkout, repository: to });
  });
}

/** A linked worktree that was moved is known by its branch, which no other checkout can have. */
export async function followCheckouts(store: Store, { git, commonDir }: Repository): Promise<void> {
  const lost = listRuns(store, commonDir).filter(({ checkout }) => !existsSync(checkout));
  if (lost.length === 0) return;
  const branches = await listBranches(git);
  for (const run of lost) {
    const checkout = branches.get(run.startedOn ?? "")?.checkedOutIn;
    if (!checkout || !existsSync(checkout)) continue;
    store.write(() => {
      updateRun(store, run.id, inCheckout(run, checkout));
      const project = projectOf(store, commonDir);
      if (project?.checkout === run.checkout) updateProject(store, project.name, { checkout });
    });
  }
}

function inCheckout({ hooks }: RunRow, checkout: string): Pick<RunRow, "checkout" | "hooks"> {
  return {
    checkout,
    hooks: hooks.map((hook) => ("cwd" in hook ? { ...hook, cwd: checkout } : hook)),
  };
}
