import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import { confine } from "./confine.ts";
import { readTextFile } from "./text-file.ts";
import { defineTool } from "./tool.ts";

export const create = defineTool({
  name: "create",
  description: "Writes a whole file, and any folders it needs. One that exists is overwritten.",
  schema: z.object({ path: z.string(), content: z.string() }),
  detail: ({ path }) => path,
  async run({ path, content }, { root }) {
    const file = await confine(root, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
    return `Wrote ${path}.`;
  },
});

export const replace = defineTool({
  name: "replace",
  description: "Replaces exact text in a file. It must occur once, unless `all` is set.",
  schema: z.object({
    path: z.string(),
    old: z.string().min(1),
    new: z.string(),
    all: z.boolean().optional(),
  }),
  detail: ({ path }) => path,
  async run(input, { root }) {
    const file = await confine(root, input.path);
    const text = await readTextFile(file);
    // Models write plain newlines, whatever the file has.
    const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
    const fit = (piece: string): string => (isCrlf ? piece.replace(/\r?\n/g, "\r\n") : piece);

    const pieces = text.split(fit(input.old));
    const count = pieces.length - 1;
    if (count === 0) throw new Error(`That text is not in ${input.path}. Read the file again.`);
    if (count > 1 && !input.all) {
      throw new Error(`That text occurs ${count} times. Include more around it, or set \`all\`.`);
    }
    await writeFile(file, pieces.join(fit(input.new)));
    return `Replaced ${count} in ${input.path}.`;
  },
});
