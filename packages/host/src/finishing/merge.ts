import { mergeRun, openProject, type LiveProgress, type Merged } from "@pawl/engine";
import type { Parts } from "../parts.ts";
import { selectRun } from "../select.ts";
import { withChecker, type FinishRequest } from "./checker.ts";

/** Merges into the checkout that `cwd` is in, with the ladder that the run itself has. */
export async function merge(
  parts: Parts,
  request: FinishRequest,
  onProgress?: (progress: LiveProgress) => void,
): Promise<Merged> {
  const row = await selectRun(parts, request);
  const here = await openProject(parts, request.cwd).catch(() => null);
  // `--run` may name a run of another project.
  const repository =
    here?.commonDir === row.repository ? here : await openProject(parts, row.checkout);
  return withChecker(parts, { ...request, row, repository, onProgress }, mergeRun);
}
