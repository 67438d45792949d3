import type { readTasks } from "@pawl/host";
import { counted } from "./amount.ts";
import { bold, dim, green, indented, table, type Line, type Span } from "./line.ts";

export function planLines({ path, format, tasks }: Awaited<ReturnType<typeof readTasks>>): Line[] {
  const open = tasks.filter((task) => !task.done).length;
  const rows = tasks.map((task): Span[] => {
    const after = task.dependsOn.length > 0 ? [`after ${task.dependsOn.join(", ")}`] : [];
    const verify = task.verify.map((command) => `verify: ${command}`);
    return [
      task.id,
      task.done ? green("done") : "open",
      task.title,
      dim([...after, ...verify].join("; ")),
    ];
  });
  return [
    [bold(path), ` (${format}): ${counted(tasks.length, "task")}, ${open} open`],
    ...indented(table(rows)),
  ];
}
