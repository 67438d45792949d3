import path from "node:path";
import type { Setting, UsersConfig } from "./config.ts";

/** These describe the user's own folders, or lead to their hooks or to a push. */
const notCarriedOver = [
  /^core\.(bare|worktree|repositoryformatversion|hookspath|sharedrepository)$/,
  /^extensions\.(?!partialclone$)/,
  /^(hook|maintenance)\./,
  /^lfs\.(storage|pushurl)$/,
  /^remote\..*\.(pushurl|lfspushurl|mirror)$/,
  /^url\..*\.pushinsteadof$/,
];

/** A push address that cannot work. Git prints it in its error, which tells the agent why. */
const nowhere = "/dev/null/Pawl lands your work, so nothing is pushed from here/";

export interface ConfigInputs {
  /** The user's checkout, from which relative paths start. */
  root: string;
  gitDir: string;
  commit: string;
  lfsStorage?: string;
}

/** The settings of a worktree's repository: the user's, but for those that would reach outside it. */
export function worktreeSettings(
  { all, local, global }: UsersConfig,
  { root, gitDir, commit, lfsStorage }: ConfigInputs,
): Setting[] {
  const carried = local
    .filter(isCarriedOver)
    .map(([key, value]): Setting => [
      key,
      isRelativePath(key, value) ? path.resolve(root, value) : value,
    ]);
  const remotes = all.flatMap(([key]) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  // `core.hookspath` is set only if inherited, since pre-commit and lefthook refuse to work with it.
  const inherits = (name: string): boolean =>
    all.filter(([key]) => key === name).length >
    [...local, ...global].filter(([key]) => key === name).length;
  const hooks: Setting[] = inherits("core.hookspath")
    ? [["core.hookspath", path.join(gitDir, "hooks")]]
    : [];
  const format: Setting[] = commit.length === 64 ? [["extensions.objectformat", "sha256"]] : [];
  return [
    ["core.repositoryformatversion", format.length > 0 ? "1" : "0"],
    ...format,
    ...carried,
    ...hooks,
    ...withoutPush([...new Set(remotes)]),
    ["lfs.storage", lfsStorage ?? path.join(gitDir, "lfs")],
    // The reflog tells which commit the agent's files come from.
    ["core.logallrefupdates", "true"],
    ["core.sparsecheckout", "false"],
    ["index.sparse", "false"],
    // These would leave a process behind.
    ["core.fsmonitor", "false"],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
  ];
}

/** Sends a push nowhere, whether it names one of the remotes, a new one or an address. */
export function withoutPush(remotes: readonly string[]): Setting[] {
  return [
    [`url.${nowhere}.pushinsteadof`, ""],
    // The longest match wins, so a push within the worktree still works.
    ["url...pushinsteadof", "."],
    [`url.${nowhere}.pushinsteadof`, ".."],
    ...remotes.map((name): Setting => [`remote.${name}.pushurl`, nowhere]),
  ];
}

/** The settings of the file that replaces the user's global configuration in a worktree. */
export function globalSettings({ global }: UsersConfig): Setting[] {
  return global.filter(isCarriedOver);
}

export function isCarriedOver([key]: Setting): boolean {
  return !notCarriedOver.some((pattern) => pattern.test(key));
}

function isRelativePath(key: string, value: string | undefined): value is string {
  if (/^core\.(excludes|attributes)file$/.test(key)) return /^[^/~%]/.test(value ?? "");
  return /^remote\..+\.url$/.test(key) && /^\.\.?(\/|$)/.test(value ?? "");
}
