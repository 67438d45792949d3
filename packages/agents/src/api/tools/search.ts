import { relative } from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { confine } from "./confine.ts";
import { defineTool, longestOutput, type ToolContext } from "./tool.ts";

const timeoutMs = 60_000;
const longestLine = 300;
const tooMany = "[There is more. Narrow the search.]";

export const search = defineTool({
  name: "search",
  description:
    "Finds lines in the text files that git does not ignore. Without a pattern, lists those files.",
  schema: z.object({
    pattern: z.string().optional().describe("A POSIX extended regular expression"),
    path: z.string().optional().describe("A file, a folder, or a glob such as src/*.ts"),
    ignoreCase: z.boolean().optional(),
  }),
  detail: ({ pattern, path }) => [pattern, path].filter(Boolean).join(" in "),
  async run({ pattern = "", path = ".", ignoreCase }, context) {
    const where = relative(context.root, await confine(context.root, path));
    const flags = [pattern === "" ? "-l" : "-n", ...(ignoreCase ? ["-i"] : [])];
    // "./" keeps a leading colon from being read as pathspec magic.
    const found = await gitGrep([...flags, "-e", pattern, "--", `./${where}`], context);
    const text = found
      .split("\n")
      .map((line) => line.slice(0, longestLine))
      .join("\n");
    if (text.length > longestOutput) return `${text.slice(0, longestOutput)}\n${tooMany}`;
    return text || "[No match.]";
  },
});

/** Git is sure to be installed, knows what is ignored, and follows no symlink. */
async function gitGrep(args: string[], { root, env }: ToolContext): Promise<string> {
  const grep = ["grep", "--no-index", "--exclude-standard", "--no-color", "-I", "-E"];
  const { stdout, stderr, exitCode, isMaxBuffer, timedOut, message } = await execa(
    "git",
    ["-c", "core.quotePath=false", ...grep, ...args],
    {
      cwd: root,
      env,
      extendEnv: false,
      timeout: timeoutMs,
      maxBuffer: 4 * 1024 * 1024,
      stripFinalNewline: false,
      reject: false,
    },
  );
  if (isMaxBuffer) return `${stdout}\n${tooMany}`;
  // Git exits with 1 if nothing matches.
  if (exitCode === 0 || exitCode === 1) return stdout;
  throw new Error(timedOut ? "The search took too long." : stderr || message);
}
