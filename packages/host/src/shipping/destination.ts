import type { Destination, RunRow } from "@pawl/engine";
import type { CodeOwners, Forge, ForgeKind } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { readCodeOwners } from "@pawl/forges";
import { filesAt, readConfig, type Git } from "@pawl/git";
import { branchOf, remoteFor } from "../finishing/pull-request.ts";

/** Where a run's slices go. Throws if the token could never send one. */
export async function destinationOf(git: Git, forge: Forge, row: RunRow): Promise<Destination> {
  const pushRemote = await remoteFor(git, row.branch);
  const { source, target, targetRemote, defaultBranch, url } = await forge.repository();
  if (targetRemote === null && source !== target) {
    throw new PawlError(
      "environment",
      `Slices are cut from ${target}, and no remote of this checkout names it.`,
      `Add one with \`git remote add upstream ${url}\`.`,
    );
  }
  // A local branch may track one of another name.
  const tracked = await readConfig(git, `branch.${row.base}.merge`).catch(() => null);
  const named = tracked?.replace(/^refs\/heads\//, "") ?? (await branchOf(git, row.base));
  return { pushRemote, baseRemote: targetRemote ?? pushRemote, baseBranch: named ?? defaultBranch };
}

export function codeOwnersAt(
  git: Git,
  kind: ForgeKind | undefined,
): (base: string) => Promise<CodeOwners | null> {
  return (base) => readCodeOwners((file) => filesAt(git, base).read(file), kind);
}
