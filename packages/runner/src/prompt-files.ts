import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promptFolder, type PromptFile } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { discard, isRealFolder } from "@pawl/git";
import { removeIfEmpty, statsOf } from "./paths.ts";

/** Agents' tools for reading cut a line at 2,000 characters. */
const longestLine = 1900;

/** Puts the files in the worktree for this call only, so that no formatter, rung or commit sees them. */
export async function withPromptFiles<Result>(
  dir: string,
  files: readonly PromptFile[],
  call: () => Promise<Result>,
): Promise<Result> {
  if (files.length === 0) return call();
  const folder = path.join(dir, promptFolder);
  // A link would lead a write or a removal out of the worktree.
  const isInside = (): boolean => isRealFolder(dir, promptFolder);
  if (!statsOf(folder)) mkdirSync(folder);
  if (!isInside()) {
    throw new PawlError(
      "environment",
      `The project has a file or link called ${promptFolder}, where Pawl puts the long parts of a prompt.`,
      "Rename or remove it on the run's branch.",
    );
  }
  const placeOf = (file: PromptFile): string => path.join(folder, path.basename(file.path));
  try {
    for (const file of files) {
      discard(placeOf(file));
      writeFileSync(placeOf(file), folded(file.text));
    }
    return await call();
  } finally {
    if (isInside()) {
      for (const file of files) discard(placeOf(file));
      removeIfEmpty(folder);
    }
  }
}

/** Breaks each line that is too long to be read, at a space if there is one. */
function folded(text: string): string {
  const piece = new RegExp(
    `.{1,${longestLine}}$|.{1,${longestLine - 1}} |.{${longestLine}}`,
    "gsu",
  );
  return text
    .split("\n")
    .flatMap((line) => (line.length > longestLine ? (line.match(piece) ?? []) : line))
    .join("\n");
}
