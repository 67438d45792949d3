import { posix } from "node:path";
import type { ProjectFiles, Rung } from "@pawl/engine/ports";
import { digest } from "@pawl/process";
import { configurationsAmong } from "../guard/checks/configurations.ts";
import { reachOf } from "../guard/checks/reach.ts";
import { settingsOf } from "../guard/checks/settings.ts";

/** Changes with the rungs' scripts, the files that those run, and the configuration beside them. */
export async function checksDigest(rungs: Rung[], files: ProjectFiles): Promise<string> {
  const reach = await reachOf(rungs, files);
  const paths: string[] = [];
  for (const folder of new Set(reach.commands.map((command) => command.folder.replace(/^\.$/, ""))))
    for (const name of await files.list(folder)) paths.push(posix.join(folder, name));

  const read: { path: string; keys?: RegExp }[] = [
    ...[...reach.files.keys()].map((path) => ({ path })),
    ...(await configurationsAmong(paths, reach.commands, files)),
  ];
  const settings: (string | null)[] = [];
  for (const { path, keys } of read) settings.push(settingsOf(path, await files.read(path), keys));
  return digest([reach.commands.map(({ folder, text }) => [folder, text]), settings]);
}
