import path from "node:path";
import type { Repository } from "./repository.ts";
import { syncObjects } from "./sync.ts";

/**
 * Packs the loose objects that `tip` has and `base` lacks. Each commit of a run has a whole new plan
 * and progress log, which a pack stores as small differences. Existing packs are left alone.
 */
export async function packCommits(
  { git, commonDir }: Repository,
  tip: string,
  base: string,
): Promise<void> {
  const folder = path.join(commonDir, "objects/pack");
  const how = ["--revs", "--unpacked", "--incremental", "--local", "--delta-base-offset"];
  const args = ["pack-objects", ...how, "--non-empty", "--quiet", path.join(folder, "pack")];
  const names = await git.direct.text(args, { input: `${tip}\n^${base}\n` });
  if (names === "") return;
  // The loose copies may only go once the pack would outlast a power cut.
  const files = names
    .split("\n")
    .flatMap((name) => ["pack", "idx"].map((kind) => path.join(folder, `pack-${name}.${kind}`)));
  await syncObjects(folder, files);
  await git.direct.run(["prune-packed", "--quiet"]);
}
