import type { PlanTask } from "@pawl/plan";
import type { Prompt } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Guidance } from "../store/stored.ts";
import { describeGuidance } from "./guidance.ts";
import orderTemplate from "./order.md?raw";
import { Overflow, startOf } from "./overflow.ts";
import planTemplate from "./plan.md?raw";
import { describeLadder, describeTask, longestProse, partBudget, render } from "./sections.ts";

export interface PlanBriefing {
  spec: string;
  instructions: string;
  guidance: readonly Guidance[];
  rungs: readonly Rung[];
  /** Of each task's attempt. */
  timeBoxMs: number;
}

const rejectionBudget = 40_000;

export function writePlanPrompt(briefing: PlanBriefing, rejection: string): Prompt {
  const overflow = new Overflow();
  const view = {
    spec: briefing.spec.trim(),
    instructions: overflow.start("instructions", briefing.instructions, partBudget),
    guidance: describeGuidance(briefing.guidance, overflow),
    ladder: describeLadder(briefing.rungs, overflow),
    minutes: Math.ceil(briefing.timeBoxMs / 60_000),
    rejection: overflow.start("refused-answer", rejection, rejectionBudget),
  };
  return overflow.around(render(planTemplate, { ...view, folder: overflow.folder }));
}

export function writeOrderPrompt(
  tasks: readonly PlanTask[],
  planContext: string,
  rejection: string,
): Prompt {
  const overflow = new Overflow();
  const texts = tasks.map((task) => {
    const needs = task.dependsOn.length > 0 ? `Depends on: ${task.dependsOn.join(", ")}` : "";
    return {
      id: task.id,
      text: [task.title, needs, describeTask(task)].filter(Boolean).join("\n\n"),
    };
  });
  const whole = texts.map(({ id, text }) => `## ${id}\n\n${text}`).join("\n\n");
  const share = whole.length > longestProse ? Math.floor(longestProse / tasks.length) : Infinity;
  const view = {
    plan: overflow.start("plan", planContext, partBudget),
    tasks: texts.map(({ id, text }) => ({
      id,
      text: text.length > share ? `${startOf(text, share)}…` : text,
    })),
    whole: texts.some(({ text }) => text.length > share) && overflow.file("tasks", whole),
    rejection: overflow.start("refused-answer", rejection, rejectionBudget),
  };
  return overflow.around(render(orderTemplate, { ...view, folder: overflow.folder }));
}
