import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { findLeaks, withoutCredentials, withoutSecrets } from "@pawl/contents";
import { promptFolder, type Refusal, type WorkResult } from "@pawl/engine/ports";
import { compareTrees, ignoreRulesOf, type Git } from "@pawl/git";
import type { Secret } from "@pawl/process";
import { savedPatches } from "./capture.ts";
import { readIgnored } from "./ignored/keep.ts";
import { holderAmong } from "./paths.ts";
import { readUncaptured } from "./uncaptured.ts";

interface FindingsInputs {
  git: Git;
  secrets: readonly Secret[];
  /** The attempt's logs. */
  folder: string;
  /** The paths of the worktree that no change holds, such as the plan. */
  leftOut: readonly string[];
}

/**
 * Adds what only this machine can know of an attempt: the files that its change lacks, and which of
 * the secrets here the change holds. No value of theirs is left in the result.
 */
export async function withFindings(
  result: WorkResult,
  start: string,
  { git, secrets, folder, leftOut }: FindingsInputs,
): Promise<WorkResult> {
  if (result.kind !== "worked") return result;
  const { change } = result;
  const files =
    change && secrets.some(({ isSensitive }) => isSensitive)
      ? (await compareTrees(git, start, change.commit)).files
      : [];
  const leaks = await findLeaks(git, files, { secrets, lints: () => false, bases: [start] });
  const ignored = await readIgnored(folder);
  for (const { kept } of ignored) if (kept) await maskFile(kept, secrets);
  for (const name of Object.values(savedPatches)) await maskFile(path.join(folder, name), secrets);
  const found = {
    ...(result.refusals && { refusals: await withoutHarmless(git, result.refusals, leftOut) }),
    ...(await readUncaptured(folder)),
    ...(leaks.length > 0 && { leaks: leaks.slice(0, 50) }),
    ...(ignored.length > 0 && { ignored }),
  };
  return withoutCredentials({ ...result, ...found }, secrets);
}

/** Without the files that would not have been part of the change, such as an ignored `.env`. */
async function withoutHarmless(
  git: Git,
  refusals: readonly Refusal[],
  leftOut: readonly string[],
): Promise<Refusal[]> {
  const named = refusals.flatMap(({ files }) => files);
  // Git refuses a path beyond a link or in a submodule.
  const rules = await ignoreRulesOf(git, named).catch(() => null);
  const isLeftOut = holderAmong([promptFolder, ...leftOut]);
  return refusals.map((each) => ({
    ...each,
    files: each.files.filter((file) => !rules?.has(file) && !isLeftOut(file)),
  }));
}

/** Masks a file that is kept among the logs, since those may hold no secret. */
async function maskFile(file: string, secrets: readonly Secret[]): Promise<void> {
  const text = await readFile(file, "utf8").catch(() => "");
  const masked = withoutSecrets(text, secrets);
  if (masked !== text) await writeFile(file, masked);
}
