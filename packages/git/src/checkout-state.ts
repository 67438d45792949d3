import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import { currentBranch, uncommittedPaths } from "./checkout.ts";
import { readUsersConfig } from "./config.ts";
import { readRefs } from "./ref-list.ts";
import { resolveCommit } from "./refs.ts";
import type { Repository } from "./repository.ts";

/** A snapshot of the user's checkout. Each map's values change when the thing they describe does. */
export interface CheckoutState {
  /** Null on a detached HEAD. */
  branch: string | null;
  head: string | null;
  /** The paths that differ from the head. */
  files: Map<string, string>;
  /** Branches, tags and the stash, by their full names. */
  refs: Map<string, string>;
  settings: Map<string, string>;
  hooks: Map<string, string>;
  /** The rules in its git folder, such as `.git/info/exclude`. */
  rules: Map<string, string>;
  /** The names in its top folder, since git does not miss an ignored one such as `.env`. */
  names: string[];
}

export async function readCheckoutState(repository: Repository): Promise<CheckoutState> {
  const { git, root, commonDir } = repository;
  const hooks = path.join(commonDir, "hooks");
  const [branch, head, paths, refs, config, hookNames] = await Promise.all([
    currentBranch(git),
    resolveCommit(git, "HEAD"),
    uncommittedPaths(git, "all"),
    readRefs(git, ["refs/heads", "refs/tags", "refs/stash"]),
    readUsersConfig(repository),
    readdir(hooks).catch(() => []),
  ]);
  const settings = new Map<string, string>();
  for (const [key, value] of config.all) settings.set(key, `${settings.get(key) ?? ""}\0${value}`);
  return {
    branch,
    head,
    files: await fingerprintsOf(root, paths.slice(0, 10_000)),
    refs: new Map(refs.map(({ name, id }) => [name, id])),
    settings,
    hooks: await fingerprintsOf(hooks, hookNames),
    rules: await fingerprintsOf(commonDir, ["info/exclude", "info/attributes"]),
    names: await readdir(root),
  };
}

async function fingerprintsOf(
  folder: string,
  names: readonly string[],
): Promise<Map<string, string>> {
  const fingerprints = names.map(async (name): Promise<[string, string]> => {
    const stats = await lstat(path.join(folder, name)).catch(() => null);
    return [name, `${stats?.size} ${stats?.mtimeMs} ${stats?.mode}`];
  });
  return new Map(await Promise.all(fingerprints));
}
