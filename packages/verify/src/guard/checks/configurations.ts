import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import { isWithin } from "@pawl/process";
import picomatch from "picomatch";
import { z } from "zod";
import { isThirdParty } from "../paths.ts";
import { CONFIGURED_TOOLS, type ConfiguredTool } from "./configured-tools.ts";
import type { Command } from "./reach.ts";
import { jsonOf } from "./settings.ts";

/** A file, or some keys of one, that a rung's tool would read if it existed. */
export interface Configuration {
  path: string;
  keys?: RegExp;
  /** A command or another configuration names the file, as opposed to the tool finding it. */
  isNamed?: boolean;
  rung: string;
}

const FILE_FLAGS = ["--config", "--config-file", "--config-path", "--ignore-path"];

const inheriting = z.object({
  extends: z.array(z.string()).or(z.string()).catch([]),
  references: z.array(z.object({ path: z.string() })).catch([]),
});

/** Those among `paths` that configure any of the commands. */
export async function configurationsAmong(
  paths: string[],
  commands: Command[],
  files: ProjectFiles,
): Promise<Configuration[]> {
  const found: Configuration[] = [];
  for (const tool of CONFIGURED_TOOLS) {
    const uses = commands.filter(({ text }) => tool.program.test(text));
    if (uses.length === 0) continue;
    const parts: [string, RegExp?][] = [
      ...tool.files.map((glob): [string] => [glob]),
      ...Object.entries(tool.keys ?? {}),
    ];
    for (const [glob, keys] of parts) {
      const matches = picomatch(`**/${glob}`, { dot: true });
      for (const path of paths.filter((one) => matches(one) && !isThirdParty(one))) {
        const use = uses.find(({ folder }) => appliesTo(tool, folder, path));
        if (use) found.push({ path, ...(keys && { keys }), rung: use.rung });
      }
    }
    for (const use of uses) {
      const named = await namedBy(use, tool, paths, files);
      found.push(...named.map((path) => ({ path, isNamed: true, rung: use.rung })));
    }
  }
  return found;
}

function appliesTo(tool: ConfiguredTool, folder: string, path: string): boolean {
  const home = posix.dirname(path.replace(/\.cargo\/(?=config)/, ""));
  return isWithin(folder, home) || (tool.cascades === true && isWithin(home, folder));
}

/** The paths that are named on the command line, or by a tsconfig that extends or refers to them. */
async function namedBy(
  { text, folder }: Command,
  tool: ConfiguredTool,
  paths: string[],
  files: ProjectFiles,
): Promise<string[]> {
  const words = text.split(/[ =]/);
  const flags = tool.files.length > 0 ? [...FILE_FLAGS, ...(tool.flags ?? [])] : [];
  const given = words.filter(
    (word, at) => flags.includes(words[at - 1] ?? "") && /^[\w.]/.test(word),
  );
  const isTypeScript = tool.files.includes("tsconfig.json");
  const named = new Set(
    [...given, ...(isTypeScript ? ["."] : [])].map((one) => posix.join(folder, one)),
  );

  if (isTypeScript && paths.some((path) => path.endsWith(".json"))) {
    for (const path of named) {
      if (path.startsWith("..")) continue;
      if (!path.endsWith(".json")) {
        named.add(posix.join(path, "tsconfig.json")).add(`${path}.json`);
        continue;
      }
      const { data } = inheriting.safeParse(jsonOf((await files.read(path)) ?? ""));
      const others = [data?.extends ?? [], data?.references.map((one) => one.path) ?? []].flat();
      for (const other of others) named.add(posix.join(posix.dirname(path), other));
    }
  }
  return paths.filter((path) => named.has(path));
}
