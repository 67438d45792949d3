import type { SetupStep } from "@pawl/engine/ports";
import type { PackageJson } from "../package-json.ts";
import type { Folder } from "./folder.ts";
import {
  bunRun,
  npmRun,
  pnpmRun,
  yarnBerryRun,
  yarnClassicRun,
  type RunInMembers,
} from "./member-runs.ts";

export interface PackageManager {
  program: string;
  lockfiles: string[];
  /** Its other files that change what an install gives. */
  settings: string[];
  frozenInstall: string;
  /** For a project with no lockfile, which should not gain one. */
  looseInstall: string;
  /** Goes before an installed tool. It never downloads one, nor runs a script of that name. */
  exec: string;
  runInMembers: RunInMembers;
  /** The project's own scripts that its install runs, in order. */
  lifecycle: {
    inRoot: string[];
    inMembers: string[];
    /** In every version, `run x` also runs `prex` and `postx`. */
    runsHooks: boolean;
  };
}

const INSTALL = ["preinstall", "install", "postinstall"];
const PREPARE = ["preprepare", "prepare", "postprepare"];

const npm: PackageManager = {
  program: "npm",
  lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
  settings: [],
  frozenInstall: "npm ci --no-audit --no-fund",
  looseInstall: "npm install --no-package-lock --no-audit --no-fund",
  exec: "npm exec --no --",
  runInMembers: npmRun,
  lifecycle: {
    inRoot: [...INSTALL, "prepublish", ...PREPARE],
    inMembers: ["preinstall", "prepare", "install", "postinstall"],
    runsHooks: true,
  },
};
const pnpm: PackageManager = {
  program: "pnpm",
  lockfiles: ["pnpm-lock.yaml"],
  settings: ["pnpm-workspace.yaml", ".pnpmfile.{cjs,mjs}"],
  frozenInstall: "pnpm install --frozen-lockfile",
  looseInstall: "pnpm install --no-lockfile",
  exec: "pnpm exec",
  runInMembers: pnpmRun,
  lifecycle: {
    inRoot: [...INSTALL, ...PREPARE],
    inMembers: [...INSTALL, ...PREPARE],
    runsHooks: false,
  },
};
const yarnClassic: PackageManager = {
  program: "yarn",
  lockfiles: ["yarn.lock"],
  settings: [".yarnrc"],
  frozenInstall: "yarn install --frozen-lockfile",
  looseInstall: "yarn install --no-lockfile",
  exec: "yarn --silent exec --",
  runInMembers: yarnClassicRun,
  lifecycle: { inRoot: [...INSTALL, "prepublish", "prepare"], inMembers: INSTALL, runsHooks: true },
};
const yarnBerry: PackageManager = {
  program: "yarn",
  lockfiles: ["yarn.lock"],
  settings: [".yarnrc.yml", ".yarn/{patches,plugins,releases}/**"],
  frozenInstall: "yarn install --immutable",
  // Yarn 2 and later cannot run a script without a lockfile, so this command does write one.
  looseInstall: "yarn install --no-immutable",
  exec: "yarn exec",
  runInMembers: yarnBerryRun,
  lifecycle: { inRoot: INSTALL, inMembers: INSTALL, runsHooks: false },
};
const bun: PackageManager = {
  program: "bun",
  lockfiles: ["bun.lock", "bun.lockb"],
  settings: ["bunfig.toml"],
  frozenInstall: "bun install --frozen-lockfile",
  looseInstall: "bun install --no-save",
  exec: "bun x --no-install",
  runInMembers: bunRun,
  lifecycle: {
    inRoot: [...INSTALL, ...PREPARE],
    inMembers: [...INSTALL, "prepare"],
    runsHooks: true,
  },
};

/** By the `packageManager` field, else the lockfile, else a settings file, else npm. */
export async function detectPackageManager(
  folder: Folder,
  root: PackageJson,
): Promise<PackageManager> {
  const [, program, major] = /^(\w+)(?:@(\d+))?/.exec(root.packageManager) ?? [];
  // npm comes last, since a package-lock.json beside another lockfile is usually there by accident.
  const managers = [pnpm, yarnClassic, yarnBerry, bun, npm];
  const manager =
    managers.find((one) => one.program === program) ??
    managers.find((one) => folder.has(...one.lockfiles)) ??
    managers.find((one) => folder.has(...one.settings)) ??
    npm;
  if (manager !== yarnClassic) return manager;
  if (program === "yarn" && major !== undefined) return Number(major) > 1 ? yarnBerry : yarnClassic;
  const isBerry = folder.has("yarn.lock")
    ? /^__metadata:/m.test(await folder.read("yarn.lock"))
    : folder.has(".yarnrc.yml");
  return isBerry ? yarnBerry : yarnClassic;
}

export function isLocked(folder: Folder): boolean {
  return [npm, pnpm, yarnClassic, bun].some(({ lockfiles }) => folder.has(...lockfiles));
}

/** Whether the project's settings keep an install from running any script. */
export async function skipsScripts(folder: Folder): Promise<boolean> {
  const files = await Promise.all(
    [".npmrc", ".yarnrc", "pnpm-workspace.yaml", "bunfig.toml"].map((name) => folder.read(name)),
  );
  return files.some((text) => /^\s*(--(install\.)?)?ignore-?scripts\s*[=: ]\s*"?true/im.test(text));
}

export function installStep(
  manager: PackageManager,
  names: string[],
): Omit<SetupStep, "when"> & { when: string[] } {
  const locked = manager.lockfiles.some((name) => names.includes(name));
  return {
    run: locked ? manager.frozenInstall : manager.looseInstall,
    when: ["**/package.json", ...manager.lockfiles, "**/.npmrc", ...manager.settings, "patches/**"],
  };
}
