import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextLines } from "../format/next.ts";
import { print, printJson, tell } from "../terminal/output.ts";

/** The id is alone on stdout, for a script to use. */
export async function addTask(
  task: { text: string; revises?: string },
  globals: GlobalOptions,
): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  await withHost(async (host) => {
    const added = await host.addTask(which, task);
    if (json) return printJson(added);
    print([[added.id]]);
    tell(nextLines(await host.status(which), { ...typed, resumes: true }));
  });
}
