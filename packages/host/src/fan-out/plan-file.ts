import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { parsePlan } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Plan } from "@pawl/plan";
import { replaceFile } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import { parse } from "jsonc-parser";
import { z } from "zod";
import type { KeptTask } from "./link.ts";

export interface FanOutFile {
  text: string;
  template: string;
  tasks: KeptTask[];
}

const names = z.array(z.string()).catch([]);
const shape = z.object({
  _fanOut: z.object({ task: z.string() }),
  tasks: z.array(z.object({ files: names, items: names })),
});

/** Null if there is no such file. Any other plan is refused. */
export async function readFanOutFile(file: string): Promise<FanOutFile | null> {
  const bytes = await readFile(file).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "ENOENT") return null;
    throw new PawlError(
      "usage",
      `Cannot read ${file}: ${cause.message}.`,
      "Name another file with --out.",
    );
  });
  if (bytes === null) return null;
  const text = decodeText(bytes, file);
  const { data } = shape.safeParse(parse(text));
  if (!data) {
    throw new PawlError(
      "usage",
      `${file} exists already, and is not a plan that \`pawl plan --each\` wrote.`,
      "Name another file with --out, or replace this one with --force.",
    );
  }
  const read = data.tasks.length === 0 ? [] : planIn(file, text).tasks;
  const tasks = read.map(({ id, done, dependsOn }, index) => {
    // As they are written, since the plan's reader trims them.
    const { files = [], items = [] } = data.tasks[index] ?? {};
    return { id, done, dependsOn, names: [...files, ...items] };
  });
  return { text, template: data._fanOut.task, tasks };
}

/** Only a plan that Pawl can read is written, and in one step, since a live run may be reading. */
export async function saveFanOutFile(
  file: string,
  text: string,
  before: string | null,
): Promise<Plan> {
  const plan = planIn(file, text);
  if (text === before) return plan;
  await mkdir(path.dirname(file), { recursive: true });
  replaceFile(file, text, { fsync: true });
  return plan;
}

function planIn(file: string, text: string): Plan {
  return parsePlan(file, Buffer.from(text), [], null);
}
