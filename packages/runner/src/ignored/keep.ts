import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { IgnoredFile } from "@pawl/contents";
import {
  addedLines,
  filesAt,
  forcedFiles,
  ignoredPaths,
  ignoreRulesOf,
  matcherFor,
  type Git,
  type IgnoreRule,
} from "@pawl/git";
import { readState, writeState } from "../state-file.ts";
import { findHiddenFiles } from "./hidden-files.ts";
import type { Added } from "./references.ts";
import { findSources } from "./sources.ts";

/**
 * Finds the new source files that an ignore rule has kept out of `tree`, and copies them beside the
 * attempt's logs. `git` is Pawl's own for the worktree.
 */
export async function keepIgnoredSource(
  git: Git,
  tree: string,
  options: { start: string; leaveOut: string[]; folder: string },
  among: string[] | null = null,
): Promise<void> {
  const leaveOut = ["node_modules", ...options.leaveOut];
  const entries = await ignoredPaths(git, leaveOut, { among });
  const project = filesAt(git, tree);
  const isLeftOut = matcherFor(leaveOut);
  const hiddenFiles = (await findHiddenFiles(git.cwd, entries, project)).filter(
    ({ file }) => !isLeftOut(file),
  );
  if (hiddenFiles.length === 0) return;

  const added = await addedLines(git, options.start, tree);
  const forced = new Set(await forcedFiles(git));
  const sources = await findSources(hiddenFiles, { git, tree, project, added, forced });
  if (sources.length === 0) return;

  const names = sources.map(({ file }) => file);
  const rules = await ignoreRulesOf(git, names);
  // The number makes it an artifact folder, which a worker sends and a later attempt may read.
  const copies = path.join(options.folder, "000-ignored");
  await rm(copies, { recursive: true, force: true });
  const ignored: IgnoredFile[] = [];
  for (const { file, content, usedBy } of sources) {
    const rule = rules.get(file);
    if (rule === undefined) continue;
    const kept = path.join(copies, file);
    if (content) {
      await mkdir(path.dirname(kept), { recursive: true });
      await writeFile(kept, content);
    }
    ignored.push({
      file,
      rule: `\`${rule.pattern}\` (${rule.source}:${rule.line})`,
      usedBy: isMeant(file, rule, added) ? undefined : usedBy,
      kept: content ? kept : undefined,
    });
  }
  const needed = ignored.filter(({ usedBy }) => usedBy);
  await writeState(reportFile(options.folder), [...new Set([...needed, ...ignored])]);
}

/** What `keepIgnoredSource` found for the attempt with these logs. */
export async function readIgnored(folder: string): Promise<IgnoredFile[]> {
  return (await readState<IgnoredFile[]>(reportFile(folder))) ?? [];
}

/** Whether the change itself added a rule for exactly this file, so it is ignored on purpose. */
function isMeant(file: string, { pattern, source }: IgnoreRule, added: Added): boolean {
  const isExact = `/${file}`.endsWith(`/${pattern.replace(/^\//, "")}`);
  return isExact && (added.get(source)?.some((line) => line.trim() === pattern) ?? false);
}

function reportFile(folder: string): string {
  return path.join(folder, "ignored.json");
}
