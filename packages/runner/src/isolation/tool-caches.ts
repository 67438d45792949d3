import { readFile } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";
import { foldersAbove } from "@pawl/git";
import { isWithin, type Environment } from "@pawl/process";
import { homeOf } from "../sandbox/hidden.ts";
import type { Project } from "./project.ts";
import { filesNamed } from "./tracked-files.ts";

/** Caches of results: each variable, and the folder that its tool uses in a project by default. */
const resultCaches = {
  TURBO_CACHE_DIR: ".turbo/cache",
  NX_CACHE_DIRECTORY: ".nx/cache",
  NX_WORKSPACE_DATA_DIRECTORY: ".nx/workspace-data",
  MYPY_CACHE_DIR: ".mypy_cache",
  RUFF_CACHE_DIR: ".ruff_cache",
  GOLANGCI_LINT_CACHE: ".golangci-cache",
};

/** Without these, a tool writes inside the folder that it works on, and asks no remote cache. */
const dropped = words(`
  CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR CARGO_BUILD_BUILD_DIR CARGO_LLVM_COV_TARGET_DIR
  PYTHONPYCACHEPREFIX TOX_WORK_DIR MIX_BUILD_PATH MIX_BUILD_ROOT ZIG_LOCAL_CACHE_DIR DUNE_BUILD_DIR
  SWIFTPM_BUILD_DIR BABEL_CACHE_PATH WIREIT_CACHE NX_PROJECT_GRAPH_CACHE_DIRECTORY NX_SOCKET_DIR
  NX_DAEMON_SOCKET_DIR NX_SELF_HOSTED_REMOTE_CACHE_SERVER TURBO_DAEMON TURBO_CACHE TURBO_REMOTE_ONLY
  TURBO_TOKEN TURBO_TEAM TURBO_TEAMID VERCEL_ARTIFACTS_TOKEN VERCEL_ARTIFACTS_OWNER
`);

/** The environment in which no build output or cached result is shared with another request. */
export async function withOwnCaches(project: Project, env: Environment): Promise<Environment> {
  const noLogin = path.join(project.caches, "turbo-config");
  return {
    ...env,
    ...Object.fromEntries(dropped.map((name) => [name, undefined])),
    ...Object.fromEntries(
      Object.entries(resultCaches).map(([name, usual]) => [name, cacheFolder(project, usual)]),
    ),
    // Turborepo is signed out, since setting TURBO_CACHE makes it refuse `--no-cache`.
    TURBO_CONFIG_DIR_PATH: noLogin,
    VERCEL_CONFIG_DIR_PATH: noLogin,
    NX_DAEMON: "false",
    NX_NO_CLOUD: "true",
    NX_SKIP_REMOTE_CACHE: "true",
    ...gradleVariables(project, env),
    ...dotnetVariables(project),
    ...(await goVariables(project, env)),
    ...(await copyingVariables(project, env)),
  };
}

/** A cache that `keep` names stays in the worktree, where the runner looks after it. */
function cacheFolder({ keep, caches }: Project, usual: string): string {
  const [top = usual] = usual.split("/");
  return keep.some((pattern) => pattern.split("/").includes(top))
    ? usual
    : path.join(caches, usual);
}

/** A daemon that is already running is the user's, or ends with another worktree's command. */
function gradleVariables(project: Project, env: Environment): Environment {
  if (filesNamed(project.files, /.+\.gradle(?:\.kts)?/).length === 0) return {};
  const options = "-Dorg.gradle.daemon=false -Dorg.gradle.caching=false";
  return { GRADLE_OPTS: joined(env.GRADLE_OPTS, options) };
}

/** The same holds for MSBuild's nodes and the compiler's server. */
function dotnetVariables(project: Project): Environment {
  if (filesNamed(project.files, /.+\.(?:[cf]s|vb)proj/).length === 0) return {};
  return {
    MSBUILDDISABLENODEREUSE: "1",
    DOTNET_CLI_USE_MSBUILD_SERVER: "0",
    UseSharedCompilation: "false",
  };
}

/** Go's cache of compiled packages goes by content. A test's result also depends on what Go cannot see. */
async function goVariables(project: Project, env: Environment): Promise<Environment> {
  if (filesNamed(project.files, /go\.mod/).length === 0) return {};
  const config =
    process.platform === "darwin"
      ? path.join(homeOf(env), "Library/Application Support")
      : env.XDG_CONFIG_HOME || path.join(homeOf(env), ".config");
  // The variable takes the place of what `go env -w` has stored.
  const stored = /^GOFLAGS=(.*)$/m.exec(await textOf(env.GOENV || path.join(config, "go/env")));
  const flags = env.GOFLAGS || stored?.[1];
  return { GOFLAGS: joined("-count=1", flags) };
}

/** An edit to a file that is linked to a shared store would change it for every project. */
async function copyingVariables(project: Project, env: Environment): Promise<Environment> {
  const has = (name: RegExp): boolean => filesNamed(project.files, name).length > 0;
  const isMac = process.platform === "darwin";
  const yarnSettings = has(/yarn\.lock/)
    ? [homeOf(env), ...project.checkouts].map((folder) => textOf(path.join(folder, ".yarnrc.yml")))
    : [];
  const yarnLinks = [env.YARN_NM_MODE, ...(await Promise.all(yarnSettings))].some((text) =>
    text?.includes("hardlinks-global"),
  );
  return {
    UV_LINK_MODE: isMac ? "clone" : "copy",
    pnpm_config_package_import_method: "clone-or-copy",
    // Before version 11, pnpm reads npm's variables. npm warns of those that it does not know.
    ...(has(/pnpm-(?:lock|workspace)\.yaml/) && {
      npm_config_package_import_method: "clone-or-copy",
      npm_config_enable_global_virtual_store: "false",
      pnpm_config_enable_global_virtual_store: "false",
    }),
    ...(has(/bun\.lockb?|bunfig\.toml/) && {
      BUN_OPTIONS: joined(env.BUN_OPTIONS, `--backend=${isMac ? "clonefile" : "copyfile"}`),
      BUN_INSTALL_GLOBAL_STORE: "0",
    }),
    ...(yarnLinks && { YARN_NM_MODE: "hardlinks-local" }),
  };
}

/**
 * The folder in the worktree that cargo has to be told to build in, or null if it does so unasked.
 * It is the one that cargo would choose with no settings, so `target/debug/x` is where scripts expect it.
 */
export async function cargoTarget(project: Project, env: Environment): Promise<string | null> {
  const folders = filesNamed(project.files, /Cargo\.toml/).map((file) => path.dirname(file));
  if (folders.length === 0) return null;
  const configsIn = async (places: string[]): Promise<string> => {
    const files = places.flatMap((place) => [`${place}/config.toml`, `${place}/config`]);
    return (await Promise.all(files.map(textOf))).join("\n");
  };
  const usersOwn = await configsIn([
    env.CARGO_HOME || path.join(homeOf(env), ".cargo"),
    ...foldersAbove(project.worktree).map((folder) => path.join(folder, ".cargo")),
  ]);
  const projectsOwn = await configsIn(project.checkouts.map((top) => path.join(top, ".cargo")));
  const isElsewhere =
    Boolean(env.CARGO_TARGET_DIR || env.CARGO_BUILD_TARGET_DIR || env.CARGO_BUILD_BUILD_DIR) ||
    /^[^#\n]*\b(?:target|build)-dir["']?\s*=/m.test(usersOwn) ||
    /^[^#\n]*\b(?:target|build)-dir["']?\s*=\s*["'](?:\/|\.\.|\{cargo)/m.test(projectsOwn);
  if (!isElsewhere) return null;

  const [top = "."] = folders.toSorted((a, b) => a.length - b.length);
  const holdsAll = folders.every((folder) => isWithin(folder, top));
  return path.join(project.worktree, holdsAll ? top : ".", "target");
}

function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function textOf(file: string): Promise<string> {
  return readFile(file, "utf8").catch(() => "");
}
