import { PawlError } from "@pawl/errors";
import {
  fetchBranches,
  GitError,
  isAncestor,
  pushBranch,
  pushRemote,
  readBranch,
  resolveCommit,
} from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { moveBranch } from "./branch.ts";

/** Another machine may have carried the run on. Its commits are then adopted like a person's. */
export async function followRemote(run: ActiveRun): Promise<void> {
  if (!run.settings.push) return;
  const { git } = run;
  const name = run.record.row.branch;
  const remote = await pushRemote(git);
  await fetchBranches(git, remote, `${name}*`, run.signal).catch((error: unknown) => {
    if (!run.signal.aborted) throw error;
  });
  const [branch, theirs] = [
    await readBranch(git, name),
    await resolveCommit(git, `refs/remotes/${remote}/${name}`),
  ];
  if (
    branch &&
    theirs &&
    theirs !== branch.commit &&
    (await isAncestor(git, branch.commit, theirs))
  ) {
    await moveBranch(run, branch, theirs);
  }
}

/** After a landing. The next one tries again, so a hiccup does not end the night. */
export async function pushOrWarn(run: ActiveRun): Promise<void> {
  const failure = await push(run);
  if (failure && !run.signal.aborted)
    run.record.notice("warning", `${failure} Pawl tries again later.`);
}

/** At the end. On a throw-away machine, work that was not pushed is lost, so that is no success. */
export async function pushOrStop(run: ActiveRun): Promise<void> {
  const failure = run.signal.aborted ? null : await push(run);
  if (failure === null || run.signal.aborted) return;
  throw new PawlError(
    "environment",
    failure,
    "The commits are safe on the local branch. Mend what git reports, and `pawl run` pushes them.",
  );
}

async function push({ git, record, settings, signal }: ActiveRun): Promise<string | null> {
  const { branch, baseCommit } = record.row;
  if (!settings.push || record.tip === baseCommit) return null;
  const remote = await pushRemote(git);
  const theirs = await resolveCommit(git, `refs/remotes/${remote}/${branch}`);
  if (theirs !== null && (await isAncestor(git, record.tip, theirs))) return null;
  try {
    await pushBranch(git, remote, branch, record.tip, signal);
    return null;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return `Could not push ${branch} to ${remote}: ${error.stderr.trim().slice(-1000)}`;
  }
}
