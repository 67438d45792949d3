import { readdir, stat } from "node:fs/promises";
import { z } from "zod";
import { confine } from "./confine.ts";
import { readTextFile } from "./text-file.ts";
import { defineTool, longestOutput } from "./tool.ts";

const longestLine = 2000;

export const read = defineTool({
  name: "read",
  description: "Reads a text file, or lists a folder. A long one comes a page at a time.",
  schema: z.object({
    path: z.string().describe("Relative to the repository"),
    line: z.number().optional().describe("The line to start at, from 1"),
  }),
  detail: ({ path }) => path,
  async run({ path, line = 1 }, { root }) {
    const file = await confine(root, path);
    const isFolder = (await stat(file)).isDirectory();
    const lines = isFolder ? await list(file) : (await readTextFile(file)).split("\n");
    return page(lines, Math.max(1, Math.floor(line))) || "[Nothing here.]";
  },
});

async function list(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name)).sort();
}

function page(lines: string[], first: number): string {
  const shown: string[] = [];
  let size = 0;
  for (const line of lines.slice(first - 1)) {
    const cut = line.length > longestLine ? `${line.slice(0, longestLine)}[Line cut.]` : line;
    size += cut.length + 1;
    if (size > longestOutput) {
      shown.push(`[Goes on at line ${first + shown.length} of ${lines.length}.]`);
      break;
    }
    shown.push(cut);
  }
  return shown.join("\n");
}
