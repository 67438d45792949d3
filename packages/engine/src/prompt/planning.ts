import type { PlanTask } from "@pawl/plan";
import type { Rung } from "../ports/verifier.ts";
import { clip } from "../text.ts";
import type { Guidance } from "./guidance.ts";
import orderTemplate from "./order.md?raw";
import planTemplate from "./plan.md?raw";
import { describeGuidance, describeLadder, describeTask, render } from "./sections.ts";

export interface PlanBriefing {
  spec: string;
  guidance: readonly Guidance[];
  rungs: readonly Rung[];
  /** Of each task's attempt. */
  timeBoxMs: number;
}

export function writePlanPrompt(briefing: PlanBriefing, rejection: string): string {
  return render(planTemplate, {
    spec: briefing.spec.trim(),
    guidance: describeGuidance(briefing.guidance),
    ladder: describeLadder(briefing.rungs),
    minutes: Math.ceil(briefing.timeBoxMs / 60_000),
    rejection,
  });
}

export function writeOrderPrompt(tasks: readonly PlanTask[], rejection: string): string {
  const share = Math.floor(200_000 / tasks.length);
  const view = tasks.map((task) => {
    const needs = task.dependsOn.length > 0 ? `Depends on: ${task.dependsOn.join(", ")}` : "";
    const parts = [task.title, needs, clip(describeTask(task), share)];
    return { id: task.id, text: parts.filter(Boolean).join("\n\n") };
  });
  return render(orderTemplate, { tasks: view, rejection });
}
