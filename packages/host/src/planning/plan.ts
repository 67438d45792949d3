import path from "node:path";
import {
  decompose,
  loadPlan,
  openProject,
  orderFileOf,
  putInOrder,
  readGuidance,
  Tools,
} from "@pawl/engine";
import type { Spend } from "@pawl/engine/ports";
import type { Repository } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { verifier } from "@pawl/verify";
import { planName } from "../find-plan.ts";
import type { Parts } from "../parts.ts";
import { assertWritable, writePlanFile } from "./plan-out.ts";
import { withPlanner, type PlannerOptions, type Planning } from "./planner.ts";
import { readSpec, type Spec } from "./spec.ts";

export type PlanRequest = PlannerOptions & {
  cwd: string;
  /** Default: `prd.json` in the repository's root, or for `order` a file beside the plan. */
  out?: string;
  force?: boolean;
} & ({ spec: string } | { order: string });

export type Planned = { usage: Spend } & (
  | { result: "written"; file: string; plan: string; tasks: PlanTask[] }
  | { result: "questions"; questions: string[] }
  | { result: "failed"; problem: string; logs: string | null }
  | { result: "interrupted" }
);

/** Has an agent write a plan from a spec, or an order for a plan. */
export async function plan(parts: Parts, request: PlanRequest): Promise<Planned> {
  const { cwd, out, force = false } = request;
  const repository = await openProject(parts, cwd);
  const { root } = repository;
  let wanted = path.resolve(cwd, out ?? path.join(root, "prd.json"));
  let ask: () => Promise<Planning>;
  if ("spec" in request) {
    const spec = await readSpec(cwd, request.spec);
    ask = () => propose(parts, repository, spec, request);
  } else {
    const name = await planName(root, path.resolve(cwd, request.order));
    const loaded = await loadPlan(root, name, [], { unordered: true });
    const as = out === undefined ? "order" : "plan";
    if (as === "order") wanted = path.resolve(root, orderFileOf(name));
    ask = () => withPlanner(parts, repository, request, (one) => putInOrder(one, loaded.plan, as));
  }
  await assertWritable(wanted, force);

  const { usage, ...asked } = await ask();
  switch (asked.kind) {
    case "answered": {
      const file = await writePlanFile(wanted, asked.result.text, force);
      const toRun =
        "order" in request && out === undefined ? path.resolve(cwd, request.order) : file;
      return { result: "written", file, plan: toRun, tasks: asked.result.plan.tasks, usage };
    }
    case "questions":
      return { result: "questions", questions: asked.questions, usage };
    case "failed":
      return { result: "failed", problem: asked.problem, logs: asked.logs, usage };
    case "interrupted":
      return { result: "interrupted", usage };
  }
}

/** Tasks for a spec. Nothing is written. */
export function propose(
  parts: Parts,
  repository: Repository,
  spec: Spec,
  options: PlannerOptions,
): Promise<Planning> {
  const { git, root } = repository;
  const inSpec = new Set(spec.files.map((file) => path.relative(root, file)));
  return withPlanner(parts, repository, options, async (planner, settings, commit) =>
    decompose(planner, {
      spec: spec.text,
      guidance: await readGuidance(repository, settings.guidance, inSpec),
      instructions: settings.prompt,
      rungs: await new Tools(git, verifier, settings, []).ladder([commit]),
      timeBoxMs: settings.timeBoxMs,
    }),
  );
}
