import { describeIgnored, judgeContents, type Unfit } from "@pawl/contents";
import type { Flag, Work } from "../machines/task-events.ts";
import type { GuardVerdict } from "./guard.ts";

/**
 * Adds to the guard's verdict what should not be committed. No setting and no wording of a task
 * lets that through, only a person who has accepted this very change.
 */
export function withContents(
  verdict: GuardVerdict,
  unfit: readonly Unfit[],
  { leaks = [], ignored = [] }: Work,
  isAccepted: boolean,
): GuardVerdict {
  const hits = judgeContents([...leaks, ...unfit], ignored);
  if (hits.length > 0 && !isAccepted) {
    // Both at once, since accepting waives both, and nobody can accept what they were not shown.
    const guard =
      verdict.failure?.kind === "guard" ? verdict.failure : { hits: [], waivable: true };
    const failure = {
      kind: "unfit" as const,
      hits: [...hits, ...guard.hits],
      waivable: guard.waivable,
    };
    return { ...verdict, failure };
  }
  const flags = hits.map((message): Flag => ({ kind: "guard", message }));
  if (ignored.length > 0) flags.push({ kind: "ignored", message: describeIgnored(ignored) });
  return { ...verdict, flags: [...flags, ...verdict.flags] };
}
