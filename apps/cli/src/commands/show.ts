import { buffer } from "node:stream/consumers";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { operand, pawl, suggestionLines, unblockCommands } from "../format/next.ts";
import { taskReportLines } from "../format/task-report.ts";
import { print, printJson } from "../terminal/output.ts";

export async function show(taskId: string, globals: GlobalOptions): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const report = await withHost((host) => host.task(which, taskId));
  const history = report.history.map(async ({ diff, ...attempt }) => ({
    ...attempt,
    diff: diff && { ...diff, patch: String(await buffer(diff.patch())) },
  }));
  const task = { ...report, history: await Promise.all(history) };
  if (json) return printJson(task);
  const hasLogs = task.history.some((attempt) => attempt.logs !== null);
  const logs = hasLogs ? [pawl(typed, "logs", ...operand(task.id))] : [];
  print([...taskReportLines(task), ...suggestionLines([...unblockCommands(task, typed), ...logs])]);
}
