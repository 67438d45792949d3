import { execFile } from "node:child_process";
import { relative } from "node:path";
import { z } from "zod";
import { confine } from "./confine.ts";
import { defineTool, longestOutput, type Workplace } from "./tool.ts";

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
  async run({ pattern = "", path = ".", ignoreCase }, workplace) {
    const where = relative(workplace.root, await confine(workplace.root, path));
    const flags = [pattern === "" ? "-l" : "-n", ...(ignoreCase ? ["-i"] : [])];
    // "./" keeps a leading colon from being read as pathspec magic.
    const found = await gitGrep([...flags, "-e", pattern, "--", `./${where}`], workplace);
    const text = found
      .split("\n")
      .map((line) => line.slice(0, longestLine))
      .join("\n");
    if (text.length > longestOutput) return `${text.slice(0, longestOutput)}\n${tooMany}`;
    return text || "[No match.]";
  },
});

/** Git is sure to be installed, knows what is ignored, and follows no symlink. */
function gitGrep(args: string[], { root, env }: Workplace): Promise<string> {
  const grep = ["grep", "--no-index", "--exclude-standard", "--no-color", "-I", "-E"];
  const options = { cwd: root, env, timeout: timeoutMs, maxBuffer: 4 * 1024 * 1024 };
  return new Promise((resolve, reject) => {
    execFile(
      "git",
      ["-c", "core.quotePath=false", ...grep, ...args],
      options,
      (error, out, err) => {
        if (error === null || error.code === 1) resolve(out);
        else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") resolve(`${out}\n${tooMany}`);
        else reject(new Error(error.killed ? "The search took too long." : err || error.message));
      },
    );
  });
}
