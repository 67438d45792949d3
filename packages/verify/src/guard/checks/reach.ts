import { posix } from "node:path";
import type { ProjectFiles, Rung } from "@pawl/engine";
import { openFolder } from "../../detect/folder.ts";
import { readPackageJson } from "../../package-json.ts";
import { calledScripts, FANS_OUT, splitCommands } from "../../detect/script-commands.ts";
import { findWorkspaces } from "../../detect/workspaces.ts";
import { makefileFor } from "./makefile.ts";
import { scriptFilesOf } from "./script-files.ts";

/** All that some rungs rely on. Each thing comes with the name of the first rung that does. */
export interface Reach {
  commands: Command[];
  /** By the path of their package.json, and then by name. Hooks are there even if unwritten. */
  scripts: Map<string, Map<string, string>>;
  files: Map<string, string>;
}

export interface Command {
  /** Its words, joined by single spaces. */
  text: string;
  /** Where it runs. The root is `.`. */
  folder: string;
  rung: string;
}

interface Walk {
  reach: Reach;
  files: ProjectFiles;
  rung: Rung;
  members(): Promise<string[]>;
  seen: Set<string>;
}

const OTHER_FOLDER = /(?:npm|pnpm|yarn|bun|make)(?: \S+)*? (?:--prefix|--dir|--cwd|-C)[ =](\S+)/;

export async function reachOf(rungs: Rung[], files: ProjectFiles): Promise<Reach> {
  const reach: Reach = { commands: [], scripts: new Map(), files: new Map() };
  let folders: Promise<string[]> | undefined;
  const members = (): Promise<string[]> => (folders ??= memberFolders(files));
  const seen = new Set<string>();
  for (const rung of rungs) await follow(rung.run, ".", { reach, files, rung, members, seen });
  return reach;
}

async function memberFolders(files: ProjectFiles): Promise<string[]> {
  const root = await readPackageJson(files, "");
  if (root === null) return [];
  const { members } = await findWorkspaces(files, await openFolder(files, ""), root);
  return members.map(({ folder }) => folder);
}

async function follow(shellText: string, start: string, walk: Walk): Promise<void> {
  if (walk.seen.has(`${start}\0${shellText}`)) return;
  walk.seen.add(`${start}\0${shellText}`);
  let current = start;
  for (const text of splitCommands(shellText.replace(/^\s*#.*|\\\n/gm, ""))) {
    current = within(current, /^cd (\S+)$/.exec(text)?.[1]);
    const folder = within(current, OTHER_FOLDER.exec(text)?.[1]);
    for (const target of FANS_OUT.test(text) ? [folder, ...(await walk.members())] : [folder]) {
      const command = { text, folder: target, rung: walk.rung.name };
      walk.reach.commands.push(command);
      await followScripts(command, walk);
    }
    // What a smoke rung starts is the product.
    if (!walk.rung.smoke) await followFiles({ text, folder, rung: walk.rung.name }, walk);
  }
}

async function followScripts({ text, folder, rung }: Command, walk: Walk): Promise<void> {
  const scripts = (await readPackageJson(walk.files, folder))?.scripts ?? new Map<string, string>();
  const manifest = posix.join(folder, "package.json");
  for (const called of calledScripts(text.replace(/\bnpm t(?= |$)/, "npm test"), scripts)) {
    const known = walk.reach.scripts.get(manifest) ?? new Map<string, string>();
    walk.reach.scripts.set(manifest, known);
    for (const name of [`pre${called}`, called, `post${called}`]) {
      if (!known.has(name)) known.set(name, rung);
      await follow(scripts.get(name) ?? "", folder, walk);
    }
  }
}

async function followFiles(command: Command, walk: Walk): Promise<void> {
  const found = [
    ...(await scriptFilesOf(command, walk.files)),
    ...(await makefileFor(command, walk.files)),
  ];
  for (const { path, runs } of found) {
    if (!walk.reach.files.has(path)) walk.reach.files.set(path, command.rung);
    await follow(runs, command.folder, walk);
  }
}

/** Stays put if the way leads out of the project, or only the shell could tell where. */
function within(folder: string, way = "."): string {
  const path = posix.join(folder, way, ".");
  return /^[/~-]|\$/.test(way) || path.startsWith("..") ? folder : path;
}
