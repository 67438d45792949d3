import path from "node:path";
import { initConfig } from "@pawl/host";
import { contextOf, type GlobalOptions } from "../context.ts";
import { labelled } from "../format/line.ts";
import { pawl, suggestionLines } from "../format/next.ts";
import { rungTexts, warningLines } from "../format/opening.ts";
import { printJson, tell } from "../terminal/output.ts";

export async function init({ force }: { force?: boolean }, globals: GlobalOptions): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const written = await initConfig({ cwd: which.cwd, force });
  if (json) return printJson(written);

  const { file, setup, ladder } = written;
  const unchecked = "Found no checks. Name them as `ladder` in that file.";
  tell([
    [`Wrote ${path.relative(which.cwd, file)}.`],
    ...labelled([
      ["setup", setup],
      ["ladder", rungTexts(ladder)],
    ]),
    ...warningLines(ladder.length === 0 ? [unchecked] : []),
    ...suggestionLines([pawl(typed, "doctor")]),
  ]);
}
