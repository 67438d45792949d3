import { lstat, realpath } from "node:fs/promises";
import path from "node:path";
import { isWithin } from "@pawl/process";

/** The real path of a file that may not exist yet. Throws unless it is in the worktree. */
export async function confine(root: string, given: string): Promise<string> {
  const real = await resolveLinks(path.resolve(root, given));
  if (!isWithin(real, root)) throw new Error(`${given} is outside the repository.`);
  const steps = path.relative(root, real).split(path.sep);
  if (steps.some((step) => step.toLowerCase() === ".git")) {
    throw new Error(`${given} belongs to git.`);
  }
  return real;
}

async function resolveLinks(file: string): Promise<string> {
  // A dangling link exists, and `realpath` refuses it: writing to it would create its target.
  const exists = (await lstat(file).catch(() => null)) !== null;
  if (exists) return realpath(file);
  return path.join(await resolveLinks(path.dirname(file)), path.basename(file));
}
