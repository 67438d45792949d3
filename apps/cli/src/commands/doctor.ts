import { diagnose } from "@pawl/host";
import { contextOf, type GlobalOptions } from "../context.ts";
import { EXIT } from "../exit-code.ts";
import { diagnosisLines } from "../format/diagnosis.ts";
import { operand, pawl, suggestionLines } from "../format/next.ts";
import { print, printJson } from "../terminal/output.ts";

export async function doctor(plan: string | undefined, globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  const diagnosis = await diagnose({ cwd: which.cwd, plan });
  const hasPlan = diagnosis.findings.some(
    ({ subject, level }) => subject === "plan" && level === "ok",
  );
  const named = plan === undefined ? [] : operand(plan);
  const next = !diagnosis.ok
    ? `${pawl(typed, "doctor", ...named)}   # again, after you have mended that`
    : hasPlan
      ? pawl(typed, "run", ...named)
      : `${pawl(typed, "plan")} "…"`;
  if (json) printJson(diagnosis);
  else print([...diagnosisLines(diagnosis), ...suggestionLines([next])]);
  return diagnosis.ok ? 0 : EXIT.environment;
}
