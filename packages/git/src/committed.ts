import type { Git } from "./git.ts";

/** Whether nothing at these paths differs from HEAD. A file that is untracked or ignored does. */
export async function isAsCommitted(git: Git, paths: readonly string[]): Promise<boolean> {
  const status = ["status", "--porcelain", "--ignored", "--untracked-files=all"];
  return (await git.text(["--literal-pathspecs", ...status, "--", ...paths])) === "";
}

/** The files that git tracks at or under these paths. It tracks none inside a submodule. */
export async function trackedAt(git: Git, paths: readonly string[]): Promise<Set<string>> {
  const names = await git.text(["--literal-pathspecs", "ls-files", "-z", "--", ...paths]);
  return new Set(names.split("\0").filter(Boolean));
}
