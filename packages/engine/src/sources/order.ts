import { PawlError } from "@pawl/errors";
import { followOrder, PlanError, readOrder, type OrderEntry, type Plan } from "@pawl/plan";
import { shortList } from "@pawl/process";
import { writeOrderPrompt } from "../prompt/planning.ts";
import type { Proposal } from "./decompose.ts";
import { jsonText, ownFormat } from "./plan-text.ts";
import { ask, type Asked } from "./planner-ask.ts";
import type { Planner } from "./planner.ts";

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
