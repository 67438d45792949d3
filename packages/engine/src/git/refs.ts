import type { Git } from "./git.ts";

export type RefChange =
  /** With `from`, only if the ref is there now; `null` means that it must not exist. */
  { ref: string; to: string; from?: string | null } | { ref: string; verify: string };

/** All of the changes or none. */
export async function updateRefs(git: Git, reason: string, changes: RefChange[]): Promise<void> {
  const input = changes.map((change) => `${instruction(change)}\n`).join("");
  const args = [
    "-c",
    "core.fsync=reference",
    "update-ref",
    "--no-deref",
    "-m",
    `pawl: ${reason}`,
    "--stdin",
  ];
  await git.run(args, { input });
}

function instruction(change: RefChange): string {
  if ("verify" in change) return `verify ${change.ref} ${change.verify}`;
  if (change.from === null) return `create ${change.ref} ${change.to}`;
  return `update ${change.ref} ${change.to} ${change.from ?? ""}`.trimEnd();
}

/** The object that a name stands for, or null. */
export async function resolve(git: Git, name: string): Promise<string | null> {
  const args = ["rev-parse", "-q", "--verify", "--end-of-options", name];
  return (await git.text(args, { accept: [1, 128] })) || null;
}

export function resolveCommit(git: Git, name: string): Promise<string | null> {
  return resolve(git, `${name}^{commit}`);
}

export interface Branch {
  commit: string;
  /** The worktree that has it checked out. */
  checkedOutIn: string | null;
}

export async function listBranches(git: Git, pattern = ""): Promise<Map<string, Branch>> {
  const format = "--format=%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)";
  const lines = await git.text(["for-each-ref", format, `refs/heads/${pattern}`]);
  const branches = new Map<string, Branch>();
  for (const line of lines.split("\n")) {
    const [name, commit, worktree] = line.split("\0");
    if (name && commit) branches.set(name, { commit, checkedOutIn: worktree || null });
  }
  return branches;
}

export async function readBranch(git: Git, name: string): Promise<Branch | null> {
  return (await listBranches(git, name)).get(name) ?? null;
}

export async function isBranchName(git: Git, name: string): Promise<boolean> {
  if (name.startsWith("-") || name === "HEAD" || name === "@" || name.includes("\0")) return false;
  return git.asks(["check-ref-format", `refs/heads/${name}`]);
}

/** What the remotes call their default branch, and the usual names for one. */
export async function defaultBranches(git: Git): Promise<Set<string>> {
  const heads = await git.text([
    "for-each-ref",
    "--format=%(symref:lstrip=3)",
    "refs/remotes/*/HEAD",
  ]);
  return new Set(["main", "master", ...heads.split("\n").filter(Boolean)]);
}
