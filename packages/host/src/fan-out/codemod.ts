import type { PlanTask } from "@pawl/plan";
import { shellQuote } from "@pawl/process";
import { fillCommands, hasPlaceholder } from "./template.ts";

/**
 * The one shell command that applies a codemod to a task. Null if the template has a placeholder
 * and the task nothing to fill it with. It throws a `PawlError` for a name that it cannot quote there.
 */
export function codemodCommand(template: string, task: PlanTask): string | null {
  if (!hasPlaceholder(template)) return template;
  const { files = [], items = [] } = task;
  const commands = fillCommands(template, [
    ...files.map((name) => ({ name, isFile: true })),
    ...items.map((name) => ({ name, isFile: false })),
  ]);
  if (commands.length <= 1) return commands[0] ?? null;
  // `eval` parses each by itself, and the subshell keeps a `cd` or an `exit` from reaching the next.
  return commands.map((command) => `(eval ${shellQuote(command)})`).join(" && ");
}
