import { shortList } from "@pawl/process/text";
import { counted } from "./amount.ts";
import { block, bold, cyan, dim, firstLines, type Line } from "./line.ts";
import { paragraphs } from "./summary.ts";

import type { Failures } from "@pawl/host";

/** Past these, a group gets one line. `--json` has everything. */
const mostInFull = 10;
const mostTasks = 8;
const mostExampleLines = 8;

export function failureLines({ groups }: Failures): Line[] {
  if (groups.length === 0) return [["No task is blocked."]];
  const total = groups.reduce((sum, { tasks }) => sum + tasks.length, 0);
  const headline = ({ id, cause, tasks }: Failures["groups"][number]): Line => [
    cyan(id),
    "  ",
    bold(counted(tasks.length, "task")),
    `  ${cause}`,
  ];
  return [
    [`${counted(total, "blocked task")}, in ${counted(groups.length, "group")}.`],
    ...paragraphs([
      ...groups
        .slice(0, mostInFull)
        .map((group): Line[] => [
          headline(group),
          [`  ${shortList(group.tasks, mostTasks)}`],
          [dim(`  From ${group.tasks[0] ?? ""}:`)],
          ...firstLines(block(group.example, "    "), mostExampleLines, "    "),
        ]),
      groups.slice(mostInFull).map(headline),
    ]),
  ];
}
