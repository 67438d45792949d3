import { statSync } from "node:fs";
import path from "node:path";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";

/** A key with no value is true. */
export type Setting = [key: string, value: string | undefined];

export interface UsersConfig {
  /** Every setting that applies in the user's checkout, in git's order. */
  all: Setting[];
  /** The settings among them that apply to this repository only. */
  local: Setting[];
  /** What `git config --global` gives in any repository. */
  global: Setting[];
}

interface Entry {
  scope: string;
  file: string;
  setting: Setting;
}

const lastRead = new WeakMap<
  Repository,
  { config: UsersConfig; files: string[]; fingerprint: string }
>();

/** Git is asked again only when one of the files has changed. */
export async function readUsersConfig(repository: Repository): Promise<UsersConfig> {
  const last = lastRead.get(repository);
  if (last && last.fingerprint === fingerprintOf(last.files)) return last.config;

  const { git } = repository;
  const entries = await listEntries(git);
  const isGeneral = ({ scope }: Entry): boolean => scope === "system" || scope === "global";
  // An `includeIf` in the user's own file may hold for this repository alone.
  const general = entries.some((entry) => isGeneral(entry) && isInclude(entry.setting[0]))
    ? await listEntries(git.at("/", { GIT_DIR: "/dev/null" }))
    : entries.filter(isGeneral);
  const everywhere = new Set(general.map(({ file }) => file));
  const localKeys = new Set<string>();
  // Once a key has a local value, its later values are kept too, so that the last one still wins.
  const local = entries.filter(({ file, setting: [key] }) =>
    (everywhere.has(file) ? localKeys : localKeys.add(key)).has(key),
  );

  const included = entries.flatMap(({ file, setting: [key, value = ""] }) =>
    isInclude(key) ? path.resolve(path.dirname(file), value) : [],
  );
  const files = [...new Set([...entries.map(({ file }) => file), ...included])];
  const config = {
    all: entries.map(({ setting }) => setting),
    local: settingsOf(local),
    global: settingsOf(general.filter(({ scope }) => scope === "global")),
  };
  lastRead.set(repository, { config, files, fingerprint: fingerprintOf(files) });
  return config;
}

/** The text of a configuration file. */
export function configText(settings: readonly Setting[]): string {
  const quoted = (text: string): string =>
    `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const entries = settings.map(([key, value]) => {
    const [first, last] = [key.indexOf("."), key.lastIndexOf(".")];
    const subsection = first === last ? "" : ` ${quoted(key.slice(first + 1, last))}`;
    const assignment = value === undefined ? "" : ` = ${quoted(value)}`;
    return `[${key.slice(0, first)}${subsection}]\n\t${key.slice(last + 1)}${assignment}\n`;
  });
  return entries.join("");
}

async function listEntries(git: Git): Promise<Entry[]> {
  const text = await git.text(["config", "--list", "-z", "--show-scope", "--show-origin"]);
  return [...text.matchAll(/(\w+)\0([^\0]*)\0([^\n\0]+)(?:\n([^\0]*))?\0/g)].flatMap(
    ([, scope = "", origin = "", key = "", value]): Entry[] => {
      if (!origin.startsWith("file:")) return [];
      const file = path.resolve(git.cwd, origin.slice("file:".length));
      return [{ scope, file, setting: [key, value] }];
    },
  );
}

function settingsOf(entries: readonly Entry[]): Setting[] {
  return entries.map(({ setting }) => setting).filter(([key]) => !isInclude(key));
}

function isInclude(key: string): boolean {
  return /^include(if\..*)?\.path$/.test(key);
}

function fingerprintOf(files: readonly string[]): string {
  const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
  return stats.map((each) => `${each?.ino} ${each?.ctimeMs}`).join();
}
