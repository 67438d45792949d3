import { readFile, stat } from "node:fs/promises";
import { PlanError, readPlan, type Plan } from "@pawl/plan";
import { PawlError } from "../error.ts";
import type { Task } from "../task/task.ts";

/** Larger than any plan that the reader takes, which then says so itself. */
const readLimit = 256 * 1024 * 1024;

export async function readPlanFile(file: string): Promise<Buffer> {
  const stats = await stat(file).catch(() => null);
  try {
    if (stats === null) throw new Error("there is no such file");
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > readLimit) throw new Error("it is far too large");
    return await readFile(file);
  } catch (cause) {
    throw new PawlError(
      "usage",
      `Cannot read the plan ${file}: ${(cause as Error).message}.`,
      "Give the path of a task file, as in `pawl run prd.json`.",
      { cause },
    );
  }
}

/** Tasks with no id of their own keep the one that they have in `known`. */
export function parsePlan(name: string, bytes: Uint8Array, known: readonly Task[] = []): Plan {
  try {
    return readPlan(
      bytes,
      known.map((task) => task.spec),
    );
  } catch (cause) {
    if (!(cause instanceof PlanError)) throw cause;
    throw new PawlError("usage", `${name}: ${cause.message}`, cause.cure, { cause });
  }
}
