import { readFile } from "node:fs/promises";
import { allowance } from "../budget.ts";
import type { EvalContext } from "../context.ts";
import { interrupted, type Halt } from "../progress.ts";
import type { GivenFile } from "../suite/load.ts";
import { ensureRepository } from "./repository.ts";
import { sharedFlags } from "./request.ts";

/** The plan of every trial: the suite's, else one that the first model writes, once. */
export async function sharedPlan(context: EvalContext): Promise<GivenFile | Halt> {
  const { host, git, suite, record, request } = context;
  const known = suite.plan ?? record.state.plan;
  if (known) return known;

  request.onEvent?.({ type: "planning" });
  const cwd = record.repositoryOf("plan");
  await ensureRepository(git, cwd, suite.fixture, [suite.requirements]);
  const name = "eval-plan.json";
  const planned = await host.plan({
    cwd,
    spec: suite.requirements.name,
    out: name,
    force: true,
    flags: {
      ...sharedFlags(context, request.models?.[0] ?? null),
      maxCost: allowance(request.maxCost, record.state),
    },
    signal: request.signal,
  });
  record.state.planning.push(planned.usage);
  record.save();

  switch (planned.result) {
    case "written": {
      const plan = { name, text: await readFile(planned.file, "utf8") };
      record.state.plan = plan;
      record.save();
      return plan;
    }
    case "questions":
      return {
        result: "decision",
        message: ["The planner needs to know more:", ...planned.questions].join("\n- "),
        cure: "Add the answers to the requirements, or give the suite a plan.",
      };
    case "failed":
      return {
        result: "stopped",
        message: `No try gave a valid plan. ${planned.problem}`,
        cure: `The prompts and answers are in ${planned.logs}. Try again, or give the suite a plan.`,
      };
    case "interrupted":
      return interrupted;
  }
}
