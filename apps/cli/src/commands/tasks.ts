import { readTasks } from "@pawl/host";
import { contextOf, type GlobalOptions } from "../context.ts";
import { warningLines } from "../format/opening.ts";
import { planLines } from "../format/plan.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function tasks(
  plan: string | undefined,
  { readAs }: { readAs?: string },
  globals: GlobalOptions,
): Promise<void> {
  const { which, json } = contextOf(globals);
  const read = await readTasks({ cwd: which.cwd, plan, readAs });
  if (json) return printJson(read);
  print(planLines(read));
  tell(warningLines(read.warnings));
}
