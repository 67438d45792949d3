import { posix } from "node:path";
import type { ProjectFiles, Rung } from "@pawl/engine/ports";
import {
  calledScripts,
  commandsIn,
  fansOut,
  followScripts,
  type Script,
} from "../../command/follow-scripts.ts";
import { findPackages } from "../../detect/workspaces.ts";
import { readPackageJson, type Package, type Scripts } from "../../package-json.ts";
import { makefileFor, scriptFilesOf } from "./script-files.ts";

/** Everything that some rungs run. Each entry names the first rung that runs it. */
export interface Reach {
  commands: Command[];
  /** By the path of their package.json, and then by name. It includes hooks that do not exist yet. */
  scripts: Map<string, Map<string, string>>;
  files: Map<string, string>;
}

export type Command = Script & { rung: string };

export async function reachOf(rungs: Rung[], files: ProjectFiles): Promise<Reach> {
  const reach: Reach = { commands: [], scripts: new Map(), files: new Map() };
  const seen = new Set<string>();
  let packages: Promise<Package[]> | undefined;

  async function foldersFor({ text, folder }: Script): Promise<string[]> {
    const members = fansOut(text) ? (await (packages ??= findPackages(files))).slice(1) : [];
    return [folder, ...members.map((member) => member.folder)];
  }

  async function packagesFor(command: Script): Promise<Pick<Package, "folder" | "scripts">[]> {
    const found = (await foldersFor(command)).map(async (folder) => {
      const { scripts = new Map() } = (await readPackageJson(files, folder)) ?? {};
      return { folder, scripts };
    });
    return Promise.all(found);
  }

  async function follow(start: Script, rung: Rung): Promise<void> {
    for (const script of await followScripts([start], packagesFor, namesIn)) {
      const manifest = posix.join(script.folder, "package.json");
      const known = reach.scripts.get(manifest) ?? new Map<string, string>();
      if (script.name !== undefined && !known.has(script.name))
        reach.scripts.set(manifest, known.set(script.name, rung.name));

      if (seen.has(`${script.folder}\0${script.text}`)) continue;
      seen.add(`${script.folder}\0${script.text}`);
      for (const command of commandsIn(script)) await addCommand(command, rung);
    }
  }

  async function addCommand(command: Script, rung: Rung): Promise<void> {
    for (const folder of await foldersFor(command))
      reach.commands.push({ ...command, folder, rung: rung.name });
    // A smoke rung starts the product itself, whose files a task may change.
    if (rung.smoke) return;
    const found = [
      ...(await scriptFilesOf(command, files)),
      ...(await makefileFor(command, files)),
    ];
    for (const { path, runs } of found) {
      if (!reach.files.has(path)) reach.files.set(path, rung.name);
      await follow({ folder: command.folder, text: runs }, rung);
    }
  }

  for (const rung of rungs) await follow({ folder: ".", text: rung.run }, rung);
  return reach;
}

function namesIn(command: string, scripts: Scripts): string[] {
  return calledScripts(command.replace(/\bnpm t(?= |$)/, "npm test"), scripts);
}
