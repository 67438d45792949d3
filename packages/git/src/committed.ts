import type { Git } from "./git.ts";

/** Whether nothing at these paths differs from HEAD. A file that is untracked or ignored does. */
export async function isAsCommitted(git: Git, paths: readonly string[]): Promise<boolean> {
  const status = ["status", "--porcelain", "--ignored", "--untracked-files=all"];
  return (await git.text(["--literal-pathspecs", ...status, "--", ...paths])) === "";
}

/** Whether git tracks that file, or any in that folder. It tracks none inside a submodule. */
export async function isTracked(git: Git, path: string): Promise<boolean> {
  return (await git.text(["--literal-pathspecs", "ls-files", "--", path])) !== "";
}
