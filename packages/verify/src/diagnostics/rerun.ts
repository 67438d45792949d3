import { posix } from "node:path";
import { shellQuote } from "@pawl/process";
import type { Script } from "../command/follow-scripts.ts";
import { toolCall } from "../command/tool-call.ts";
import type { LocatedReading } from "./locate.ts";

const MAX_COMMANDS = 3;
const MAX_LENGTH = 400;

/** The narrowest command for the problems of the first few tools and packages. */
export function rerunOf(readings: LocatedReading[], scripts: Script[]): string | null {
  const commands = [...new Set(readings.flatMap((reading) => commandFor(reading, scripts) ?? []))];
  for (let count = Math.min(commands.length, MAX_COMMANDS); count > 0; count--) {
    const joined = commands.slice(0, count).join(" && ");
    if (joined.length <= MAX_LENGTH) return joined;
  }
  return null;
}

function commandFor({ tool, folder, problems }: LocatedReading, scripts: Script[]): string | null {
  const texts = scripts.filter((script) => script.folder === folder).map(({ text }) => text);
  // After a `cd`, it is not known which folder the tool's paths start from.
  if (problems.length === 0 || texts.some((text) => /(?:^|[\s;&(])cd /.test(text))) return null;
  const local = problems.map((problem) => ({
    ...problem,
    file:
      problem.file === null || posix.isAbsolute(problem.file)
        ? problem.file
        : posix.relative(`/${folder}`, `/${problem.file}`),
  }));
  const command = tool.rerun(
    local,
    toolCall(tool.name, texts.map(withoutWrappers)),
    texts.join("\n"),
  );
  return command === null || folder === "." ? command : `(cd ${shellQuote(folder)} && ${command})`;
}

/** Coverage is of no use for a few tests, and `cross-env` only sets what the shell can. */
function withoutWrappers(script: string): string {
  return script.replace(/\bcross-env |\b(?:nyc|c8) (?:[^&;|]*? )?(?=(?:mocha|ava)\b)/g, "");
}
