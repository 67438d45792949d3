import { openProject, type ProjectRow } from "@pawl/engine";
import {
  currentBranch,
  defaultRemote,
  listBranches,
  listRemoteBranches,
  servedBase,
} from "@pawl/git";
import { loadConfig } from "../config/index.ts";
import type { Parts } from "../parts.ts";

export interface Bases {
  /** What a run is cut from if it names no base. Null on a detached HEAD. */
  default: string | null;
  /** Each is spelled so that, as a run's `base`, it means just that branch. */
  bases: string[];
}

const mostBases = 1000;

export async function basesOf(parts: Parts, { checkout }: ProjectRow): Promise<Bases> {
  const { git, root } = await openProject(parts, checkout);
  const remote = await defaultRemote(git);
  const own = [...(await listBranches(git)).keys()];
  const remotes = remote === null ? [] : [...(await listRemoteBranches(git, remote)).keys()];
  const bases = [
    ...remotes.filter((name) => name !== "HEAD").map((name) => `${remote}/${name}`),
    // A bare name would mean the remote's branch.
    ...own.map((name) => (remote === null ? name : `refs/heads/${name}`)),
  ];
  const configured = (await loadConfig(root, parts.env)).base;
  return {
    default: (await servedBase(git, configured)) ?? (await currentBranch(git)),
    bases: bases.slice(0, mostBases),
  };
}
