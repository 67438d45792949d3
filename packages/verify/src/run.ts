import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import type { CommandCall, CommandFacts } from "@pawl/engine";
import { plainText, shell, supervise } from "@pawl/process";
import { diagnosticsReader } from "./diagnostics/diagnostics.ts";
import { Excerpt } from "./excerpt/excerpt.ts";
import { pathShortener } from "./relative-paths.ts";

const MAX_LINE = 2000;

export async function run(
  command: string,
  { cwd, env, supervision }: CommandCall,
): Promise<CommandFacts> {
  // Tools print either path, depending on whether they resolve links.
  const shorten = pathShortener([resolve(cwd), await realpath(cwd).catch(() => resolve(cwd))]);
  const excerpt = new Excerpt();
  const diagnostics = diagnosticsReader(command);

  const { ending, durationMs } = await supervise({
    command: shell(command),
    cwd,
    env,
    supervision,
    onLine(raw, stream) {
      const line = shorten(plainText(lastRedraw(raw).slice(0, MAX_LINE))).trimEnd();
      excerpt.add(line, stream);
      diagnostics.add(line);
    },
  });

  if (ending.kind === "not-started") excerpt.add(plainText(ending.reason), "stderr");
  const passed = ending.kind === "exited" && ending.code === 0;
  return {
    ending,
    durationMs,
    excerpt: passed ? "" : excerpt.finish(),
    diagnostics: diagnostics.finish(),
    tests: null,
    rerun: null,
    missing: null,
    artifacts: [],
  };
}

/** What a terminal would be left showing of a line that a progress bar drew many times. */
function lastRedraw(line: string): string {
  const text = line.trimEnd();
  return text.slice(text.lastIndexOf("\r") + 1);
}
