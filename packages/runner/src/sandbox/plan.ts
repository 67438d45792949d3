import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { words } from "@pawl/contents";
import type { Home } from "@pawl/engine";
import type { AgentTraits, SandboxAllowances } from "@pawl/engine/ports";
import { discard, type Repository } from "@pawl/git";
import { isLoopback, isWithin, type Environment, type SandboxPolicy } from "@pawl/process";
import { entriesIn } from "../paths.ts";
import { worktreesRoot } from "../worktree-folder.ts";
import { credentialPaths, homeOf } from "./hidden.ts";
import { hostAndPort, urlsIn, type Registries } from "./registries.ts";

export interface SandboxInputs {
  home: Home;
  repository: Repository;
  /** The user's environment. */
  env: Environment;
  allowed: SandboxAllowances;
  registries: Registries;
  /** The worktree. */
  dir: string;
  /** The attempt's logs. */
  folder: string;
  /** The request's other folders, outside the worktree. */
  own: { writable: string[]; readable: string[] };
}

/** The sandbox of one request. */
export interface Sandbox {
  /** The variables that every command inside gets. */
  variables: Environment;
  /** Even `git status` has LFS write, and the repository's own store is read-only. */
  lfsStorage: string;
  /** The policy for setup and rungs. */
  policy: SandboxPolicy;
  policyFor(agent: AgentTraits): Promise<SandboxPolicy>;
}

export async function planSandbox(inputs: SandboxInputs): Promise<Sandbox> {
  const { home, repository, env, allowed, registries, dir, folder, own } = inputs;
  const scratch = path.join(path.dirname(dir), "scratch");
  // For the files that a provider shares with its program. Each launch has a TMPDIR of its own.
  const exchange = path.join(path.dirname(dir), "exchange");
  const lfsStorage = path.join(scratch, "lfs");
  for (const spent of [exchange, lfsStorage]) discard(spent);
  for (const needed of [scratch, exchange]) await mkdir(needed, { recursive: true });
  const variables = { ...cacheVariables(scratch, env), ...registries.env, TMPDIR: exchange };
  const expand = (file: string): string => path.resolve(file.replace(/^~/, () => homeOf(env)));
  const [read, write] = [allowed.read.map(expand), allowed.write.map(expand)];
  const credentials = await credentialPaths(env);
  const hiddenBut = (open: string[]): string[] => [
    home.dir,
    worktreesRoot(home, env),
    ...credentials.filter((file) => ![...read, ...write, ...open].includes(path.resolve(file))),
  ];
  // These only need naming if they lie in a hidden folder, such as /tmp.
  const usersOwn = [repository.root, repository.commonDir, homeOf(env), env.PAWL_BROWSER ?? []];
  const drafts = repository.git.drafts?.folder ?? [];

  const policy: SandboxPolicy = {
    writable: [dir, scratch, ...own.writable, ...write],
    // Pawl's own git, which is outside, reads the worktree's `.git` if an agent has used it.
    readOnly: [path.join(dir, ".git"), repository.root, repository.commonDir].filter(
      (file) => !isWithin(dir, file) && !write.some((open) => isWithin(open, file)),
    ),
    hidden: hiddenBut([]),
    readable: [...[...usersOwn, drafts].flat(), ...own.readable, ...read],
    domains: [...registries.domains, ...allowed.domains],
  };
  return {
    variables,
    lfsStorage,
    policy,
    async policyFor(agent) {
      const { state: wanted, domains } = agent.needs({ ...env, ...variables });
      // What lies in the scratch folder is writable already, and may have been made a link.
      const state = wanted.filter((file) => !isWithin(file, scratch));
      await makeState(state);
      return {
        writable: [...policy.writable, exchange, ...state],
        readOnly: [...policy.readOnly, ...settingsIn(state)],
        hidden: hiddenBut(state.map((file) => path.resolve(file))),
        readable: [...policy.readable, ...artifactsOfTask(folder)],
        domains: [...policy.domains, ...domains.flatMap((domain) => narrowed(domain, env))],
      };
    },
  };
}

/** Limits a loopback domain to the local model's port, so that no other local port is opened. */
function narrowed(domain: string, env: Environment): string[] {
  if (!isLoopback(domain)) return [domain];
  const addresses = Object.entries(env)
    .filter(([name]) => /(BASE|API)_?URL$|ENDPOINT$|API_BASE$|^AMP_URL$/.test(name))
    .flatMap(([, value]) => urlsIn(value))
    .filter(({ hostname }) => hostname === domain);
  return addresses.length > 0 ? addresses.map(hostAndPort) : [domain];
}

/** Notes point the agent to the screenshots and traces of the task's earlier attempts. */
function artifactsOfTask(attempt: string): string[] {
  const foldersIn = (folder: string): string[] =>
    entriesIn(folder).flatMap((entry) =>
      entry.isDirectory() ? path.join(folder, entry.name) : [],
    );
  const folders = foldersIn(path.dirname(attempt)).flatMap(foldersIn);
  return folders.filter((folder) => /^\d{3}-/.test(path.basename(folder)));
}

const folders = {
  XDG_CACHE_HOME: "cache",
  npm_config_cache: "npm",
  npm_config_store_dir: "pnpm",
  pnpm_config_store_dir: "pnpm",
  YARN_GLOBAL_FOLDER: "yarn",
  BUN_INSTALL_CACHE_DIR: "bun",
  GOPATH: "go",
  CARGO_HOME: "cargo",
  GRADLE_USER_HOME: "gradle",
  MAVEN_USER_HOME: "maven",
  NUGET_PACKAGES: "nuget",
  NUGET_HTTP_CACHE_PATH: "nuget-http",
  DOTNET_CLI_HOME: "dotnet",
  BUNDLE_USER_CACHE: "bundler",
  GEM_SPEC_CACHE: "gem-specs",
  COMPOSER_CACHE_DIR: "composer",
  DENO_DIR: "deno",
};

/** Points the package managers away from the user's own caches, whose contents run outside. */
function cacheVariables(scratch: string, env: Environment): Environment {
  const usersCache = env.XDG_CACHE_HOME || path.join(homeOf(env), ".cache");
  const moved = Object.entries(folders).map(([name, folder]) => [name, path.join(scratch, folder)]);
  // The browsers that are already installed stay in use.
  const browsers = env.PLAYWRIGHT_BROWSERS_PATH ?? path.join(usersCache, "ms-playwright");
  return {
    ...(Object.fromEntries(moved) as Environment),
    // Only Maven's wrapper reads MAVEN_USER_HOME.
    MAVEN_OPTS: `-Dmaven.repo.local=${path.join(scratch, "maven/repository")}`,
    ...(process.platform === "linux" && { PLAYWRIGHT_BROWSERS_PATH: browsers }),
  };
}

/** The files in an agent's state that it would run or obey next time, perhaps with no sandbox. */
const settings = words(`
  settings.json settings.local.json config.toml opencode.json opencode.jsonc
  hooks hooks.json mcp.json mcp-config.json .env rules policies
  plugin plugins extensions commands agents skills tool tools bin local
  CLAUDE.md AGENTS.md GEMINI.md
`);
/** Only a file that exists can be made read-only, so the one that holds hooks is made empty. */
const mainSettings: Record<string, [name: string, text: string]> = {
  ".claude": ["settings.json", "{}\n"],
  ".gemini": ["settings.json", "{}\n"],
  ".codex": ["config.toml", ""],
};

/** Makes the folders for an agent's state, which the agent cannot make inside the sandbox. */
async function makeState(state: readonly string[]): Promise<void> {
  for (const folder of state.filter((entry) => path.extname(entry) === "")) {
    // If that fails, the agent will say what it lacks.
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => {});
    const [name, text = ""] = mainSettings[path.basename(folder)] ?? [];
    if (name) await writeFile(path.join(folder, name), text, { flag: "wx" }).catch(() => {});
  }
}

/** The parts of that state that stay read-only. */
function settingsIn(state: readonly string[]): string[] {
  return state
    .flatMap((entry) =>
      // It lists the MCP servers that Claude Code starts.
      entry.endsWith("/.claude.json") ? entry : settings.map((name) => path.join(entry, name)),
    )
    .filter((file) => existsSync(file));
}
