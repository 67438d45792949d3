import pLimit from "p-limit";
import type { Runner } from "../ports/runner.ts";

/** The same runner, climbing only so many ladders at once. They start in the order of asking. */
export function withVerifySlots(runner: Runner, slots: number): Runner {
  const limit = pLimit(slots);
  return {
    work: (request, watch) => runner.work(request, watch),
    consult: (request, watch) => runner.consult(request, watch),
    check: (request, watch) =>
      limit(() =>
        watch.signal.aborted ? { kind: "interrupted" as const } : runner.check(request, watch),
      ),
  };
}
