import type { PlanTask, TaskList } from "@pawl/host";
import { counted } from "./amount.ts";
import { bold, cyan, dim, green, indented, table, type Line, type Span } from "./line.ts";

const MOST_RANGES = 12;

export function planLines({ path, format, tasks, account }: TaskList): Line[] {
  const open = tasks.filter((task) => !task.done).length;
  const rows = tasks.map((task): Span[] => {
    const after = task.dependsOn.length > 0 ? [`after ${task.dependsOn.join(", ")}`] : [];
    const verify = task.verify.map((command) => `verify: ${command}`);
    return [
      task.id,
      task.deferred ? "deferred" : task.done ? green("done") : "open",
      task.title,
      dim([...after, ...verify].join("; ")),
    ];
  });
  return [
    [bold(path), ` (${format}): ${counted(tasks.length, "task")}, ${open} open`],
    ...indented(table(rows)),
    ...(account ? accountLines(account) : []),
  ];
}

function accountLines({ readAs, parts }: NonNullable<TaskList["account"]>): Line[] {
  const rows = (["tasks", "context", "ignored", "left-out"] as const).flatMap((use) => {
    const ranges = parts
      .filter((part) => part.use === use)
      .map(({ from, to }) => (from === to ? `${from}` : `${from}-${to}`));
    const more = ranges.length > MOST_RANGES ? ` and ${ranges.length - MOST_RANGES} more` : "";
    return ranges.length > 0
      ? [[use.replace("-", " "), dim(ranges.slice(0, MOST_RANGES).join(", ") + more)]]
      : [];
  });
  return [[`Lines, read as ${readAs}:`], ...indented(table(rows))];
}

/** Shows the tasks in full, since an agent wrote their commands and Pawl will run them. */
export function proposedLines(tasks: PlanTask[]): Line[] {
  return tasks
    .filter((task) => !task.done)
    .flatMap(({ id, title, dependsOn, acceptanceCriteria, verify }): Line[] => [
      [bold(id), ` ${title}`, dim(dependsOn.length > 0 ? `  after ${dependsOn.join(", ")}` : "")],
      ...indented(acceptanceCriteria.map((criterion) => [`- ${criterion}`])),
      ...indented(verify.map((command) => [cyan(`$ ${command}`)])),
    ]);
}
