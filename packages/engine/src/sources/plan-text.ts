import type { Plan } from "@pawl/plan";

/** Pawl's own format, ready for `jsonText`. */
export function ownFormat(plan: Pick<Plan, "context" | "tasks"> & Partial<Plan>): object {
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
      verify: task.verify,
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
