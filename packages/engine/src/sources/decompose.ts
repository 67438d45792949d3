import { PawlError } from "@pawl/errors";
import {
  followOrder,
  PlanError,
  readOrder,
  readPlan,
  type OrderEntry,
  type Plan,
} from "@pawl/plan";
import { shortList } from "@pawl/process";
import { writeOrderPrompt, writePlanPrompt, type PlanBriefing } from "../prompt/planning.ts";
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

  // Which agent or codemod works, for how long and under which guard is for the user to say.
  const tasks = read.tasks.map(
    ({ agent: _a, model: _m, timeBox: _t, attempts: _n, guard: _g, codemod: _c, ...task }) => ({
      ...task,
      done: false,
    }),
  );
  const text = jsonText(ownFormat({ context: read.context, tasks }));
  return { text, plan: readPlan(Buffer.from(text)) };
}

/** The answer has to fit in one message. */
const mostTasks = 500;

/** Has an agent order a plan's open tasks. The text is the order alone, or a whole new plan. */
export function putInOrder(
  planner: Planner,
  plan: Plan,
  as: "order" | "plan",
): Promise<Asked<Proposal>> {
  const open = plan.tasks.filter((task) => !task.done);
  if (open.length === 0 || open.length > mostTasks) {
    throw new PawlError(
      "usage",
      `The plan has ${open.length} open tasks, and --order takes from 1 to ${mostTasks}.`,
      open.length === 0 ? "There is nothing left to order." : "Split it into smaller plans.",
    );
  }
  return ask(planner, {
    prompt: (rejection) => writeOrderPrompt(open, plan.context, rejection),
    accept(answer) {
      const order = complete(readOrder(Array.isArray(answer) ? { order: answer } : answer), plan);
      const followed = followOrder(plan, order) ?? plan;
      const tasks = followed.tasks.toSorted((a, b) => (a.priority ?? 0) - (b.priority ?? 0));
      const ordered = { ...followed, tasks };
      return { text: jsonText(as === "plan" ? ownFormat(ordered) : { order }), plan: ordered };
    },
  });
}

/** Every open task once and no other id, each with the title by which it is known again. */
function complete(order: OrderEntry[], { tasks }: Plan): OrderEntry[] {
  const titles = new Map(tasks.map(({ id, title }) => [id, title]));
  const listed = order.map(({ id }) => id);
  const faults = {
    "Left out": tasks.filter(({ id, done }) => !done && !listed.includes(id)).map(({ id }) => id),
    "Listed twice": listed.filter((id, index) => listed.indexOf(id) !== index),
    "No such task": order
      .flatMap(({ id, dependsOn }) => [id, ...dependsOn])
      .filter((id) => !titles.has(id)),
  };
  const problems = Object.entries(faults)
    .filter(([, ids]) => ids.length > 0)
    .map(([fault, ids]) => `${fault}: ${shortList(ids, 20)}.`);
  if (problems.length > 0) throw new PlanError(problems.join("\n"), "List every task once, by id.");
  return order.map((entry) => ({ ...entry, title: titles.get(entry.id) ?? "" }));
}

/** Pawl's own format, ready for `jsonText`. */
function ownFormat(plan: Pick<Plan, "context" | "tasks"> & Partial<Plan>): object {
  return {
    name: plan.context || undefined,
    branchName: plan.branchName ?? undefined,
    tasks: plan.tasks.map((task) => ({
      id: task.id,
      title: task.title,
      description: [task.description, task.details].filter(Boolean).join("\n\n") || undefined,
      acceptanceCriteria: task.acceptanceCriteria,
      dependsOn: task.dependsOn,
      files: task.files,
      items: task.items,
      verify: task.verify,
      codemod: task.codemod,
      agent: task.agent,
      model: task.model,
      timeBox: task.timeBox,
      attempts: task.attempts,
      guard: task.guard,
      passes: task.done,
    })),
  };
}

/** With short lists on one line, as formatters leave them. */
export function jsonText(value: object): string {
  const list = /^( *"\w+": )\[\n((?: *".*\n)+) *\](,?)$/gm;
  const text = JSON.stringify(value, null, 2).replace(
    list,
    (whole, key: string, items: string, comma: string) => {
      const line = `${key}[${items.trim().replaceAll(/\n */g, " ")}]${comma}`;
      return line.length <= 80 ? line : whole;
    },
  );
  return `${text}\n`;
}
