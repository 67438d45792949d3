import { lstat } from "node:fs/promises";
import path from "node:path";
import { shellQuote } from "@pawl/process";
import { runCommand } from "./commands.ts";
import { withChanges, type RequestContext } from "./request-context.ts";

/** Keeps a command line well inside what a shell is allowed. */
const filesAtOnce = 200;
const timeoutMs = 60_000;

/** Runs the formatters on the changed files. One that fails is ignored: the ladder will say why. */
export async function fix(
  context: RequestContext,
  commands: readonly string[],
  start: string,
  changed: readonly string[],
): Promise<void> {
  const stats = await Promise.all(
    changed.map((file) => lstat(path.join(context.dir, file)).catch(() => null)),
  );
  const files = changed.filter((_, index) => stats[index]?.isFile());
  for (let from = 0; from < files.length; from += filesAtOnce) {
    const chunk = files.slice(from, from + filesAtOnce);
    const withFiles = await withChanges(context, start, chunk);
    const words = chunk
      .map((file) => shellQuote(file.startsWith("-") ? `./${file}` : file))
      .join(" ");
    for (const command of commands) {
      const placesThem = /\$\{?@|PAWL_CHANGED/.test(command);
      const run = `set -- ${words}\n${placesThem ? command : `${command.trimEnd()} "$@"`}`;
      await runCommand(withFiles, { name: "fix", run, timeoutMs });
    }
  }
}
