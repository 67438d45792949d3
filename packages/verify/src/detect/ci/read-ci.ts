import { parse } from "yaml";
import type { Folder } from "../folder.ts";
import { tableOf } from "../toml.ts";
import { githubCommands } from "./github.ts";
import { gitlabCommands } from "./gitlab.ts";
import type { CiCommand } from "./job.ts";

/** The plain commands that the project's CI runs for a change. A broken workflow has none. */
export async function readCi(root: Folder): Promise<CiCommand[]> {
  const commands = gitlabCommands(readYaml(await root.read(".gitlab-ci.yml")));
  if (!root.has(".github")) return commands;
  const workflows = await (await root.open(".github")).open("workflows");
  for (const name of workflows.names.filter((one) => /\.ya?ml$/.test(one)))
    commands.push(...githubCommands(readYaml(await workflows.read(name))));
  return commands;
}

export function isCiFile(path: string): boolean {
  return /^(?:\.gitlab-ci\.yml|\.github\/workflows\/[^/]+\.ya?ml)$/.test(path);
}

function readYaml(text: string): Record<string, unknown> {
  try {
    // Going through JSON refuses an alias that holds itself.
    return tableOf(JSON.parse(JSON.stringify(parse(text, { logLevel: "error", merge: true }))));
  } catch {
    return {};
  }
}
