import { succeeded, type CheckRequest, type CheckResult, type RungFacts } from "@pawl/engine/ports";
import { keepExposure } from "./caches.ts";
import { runPastObjections } from "./objections/judge.ts";
import { RungRunner } from "./objections/rung-runner.ts";
import type { RequestContext } from "./request-context.ts";
import { prepare } from "./setup.ts";

export async function check(context: RequestContext, request: CheckRequest): Promise<CheckResult> {
  const { commit, parent, rungs, everyRung } = request;
  const { watch, pooled } = context;
  const isCandidate = commit !== parent;
  if (request.isCanary) await keepExposure(context, parent);
  if (request.isCanary && context.workspace.setup.length > 0) {
    const sound = await prepare(context, parent, { user: "rungs", isCandidate: false });
    if (watch.signal.aborted) return { kind: "interrupted" };
    if (sound.kind !== "ready") return sound;
  }
  const prepared = await prepare(context, commit, { user: "rungs", isCandidate });
  if (watch.signal.aborted) return { kind: "interrupted" };
  if (prepared.kind !== "ready") return prepared;

  const runner = new RungRunner(context, request);
  const facts: RungFacts[] = [];
  for (const rung of rungs) {
    const ran = await runPastObjections(runner, request, rung);
    if (watch.signal.aborted) return { kind: "interrupted" };
    facts.push({ ...ran, ...(prepared.reused && { reused: true }) });

    const passed = succeeded(ran) && ran.edited.length === 0;
    watch.onProgress({
      type: "rung.ended",
      rung: rung.name,
      passed,
      durationMs: ran.durationMs,
      measures: rung.measures,
    });
    if (everyRung ? ran.edited.length > 0 : !passed) break;
  }
  // This lets the next checkout skip looking at every file, which is slow in a large repository.
  if (runner.isUnedited) pooled.worktree.markUnedited();
  return { kind: "checked", facts };
}
