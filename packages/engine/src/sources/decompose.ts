import { PlanError, readPlan, type Plan } from "@pawl/plan";
import { shortList } from "@pawl/process";
import { writePlanPrompt, type PlanBriefing } from "../prompt/planning.ts";
import { jsonText, ownFormat } from "./plan-text.ts";
import { ask, type Asked } from "./planner-ask.ts";
import type { Planner } from "./planner.ts";

export interface Proposal {
  /** The file's content. */
  text: string;
  plan: Plan;
}

/** Has an agent split a spec into tasks, each with criteria and a check. */
export function decompose(planner: Planner, briefing: PlanBriefing): Promise<Asked<Proposal>> {
  return ask(planner, { prompt: (rejection) => writePlanPrompt(briefing, rejection), accept });
}

function accept(answer: object): Proposal {
  const read = readPlan(Buffer.from(JSON.stringify(answer)));
  const lacking = (what: string, field: "verify" | "acceptanceCriteria"): string[] => {
    const ids = read.tasks.filter((task) => task[field].length === 0).map((task) => task.id);
    return ids.length > 0 ? [`No ${what} ("${field}") in ${shortList(ids, 20)}.`] : [];
  };
  const problems = [
    ...read.warnings,
    ...lacking("check", "verify"),
    ...lacking("acceptance criteria", "acceptanceCriteria"),
  ];
  if (problems.length > 0) throw new PlanError(problems.join("\n"), "Answer with the whole plan.");

  // Which agent works, for how long and under which guard is for the user to say.
  const tasks = read.tasks.map(
    ({ agent: _a, model: _m, timeBox: _t, attempts: _n, guard: _g, ...task }) => ({
      ...task,
      done: false,
    }),
  );
  const text = jsonText(ownFormat({ context: read.context, tasks }));
  return { text, plan: readPlan(Buffer.from(text)) };
}
