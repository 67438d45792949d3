import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process";
import { belongsToTests } from "./paths.ts";

const STUB =
  /\b(?:throw|raise|panic|return|reject|errors\.New)\b.*(?:not[ _-]?(?:yet[ _-]?)?implemented(?!\s*$)|NotImplementedError|unimplemented|["'`]TODO\b)|\b(?:todo|unimplemented)!\(|\bTODO\(/i;
/** Python says in this way that a subclass has to supply the method. */
const ABSTRACT = /@(?:abc\.)?abstract\w+\s+(?:@.*\s+)*(?:async )?def [^]*?NotImplementedError/g;

/** Finds code that only says that it is not there yet. */
export async function newStubs(
  { from, to }: FileChange,
  change: GuardedChange,
): Promise<Finding[]> {
  if (to === null || belongsToTests(to)) return [];
  const now = stubsIn(await change.after.read(to));
  if (now.length === 0) return [];
  const then = stubsIn(from === null ? null : await change.before.read(from));
  if (now.length <= then.length) return [];
  const line = oneLine(now.find((one) => !then.includes(one)) ?? now[0] ?? "", 120);
  return [{ kind: "stub", weight: "flag", file: to, message: `${to} gains a stub: \`${line}\`.` }];
}

function stubsIn(text: string | null): string[] {
  const lines = (text ?? "")
    .replace(ABSTRACT, "")
    .replace(/\(\s*\n\s*/g, "(")
    .split("\n")
    .map((line) => line.trim());
  return lines.filter(
    (line) => line.length < 500 && !/^(?:\/\/|#|\/?\*)/.test(line) && STUB.test(line),
  );
}
