import type { PlanTask } from "@pawl/plan";
import Mustache from "mustache";
import { isCustomRung, type Rung } from "../ports/verifier.ts";
import type { Overflow } from "./overflow.ts";
import taskPartial from "./task.md?raw";
import user from "./user.md?raw";

/** A task, a goal or a spec goes into the prompt whole, so a longer one is refused. */
export const longestProse = 200_000;

/** For each of the parts that a person writes: the plan's context, hints, steering, instructions. */
export const partBudget = 8000;

/** A prompt is plain text, so nothing is escaped. */
export function render(template: string, view: object): string {
  return Mustache.render(template, view, { task: taskPartial, user }, { escape: String });
}

export function describeTask(task: PlanTask): string {
  const { title, description, acceptanceCriteria, details, files } = task;
  const list = (heading: string, items: readonly string[] = []): string =>
    items.length > 0 ? [heading, ...items.map((item) => `- ${item}`)].join("\n") : "";
  return [
    description === title ? "" : description,
    list("It is done when:", acceptanceCriteria),
    list("Likely files:", files),
    details,
  ]
    .filter((part) => part.trim() !== "")
    .join("\n\n");
}

export function describeLadder(rungs: readonly Rung[], overflow: Overflow): string {
  const how = (run: string): string =>
    isCustomRung(run) ? "a check inside Pawl, which you cannot run yourself" : `\`${run}\``;
  const list = rungs.map(({ name, run }) => `- ${name}: ${how(run)}`).join("\n");
  return overflow.start("checks", list, 4000);
}
