import path from "node:path";
import { digest } from "@pawl/process";
import type { Item } from "./item.ts";
import { fillCommands, fillText } from "./template.ts";

export interface Draft {
  id: string;
  /** The names of its items. */
  names: string[];
  title: string;
  description?: string;
  files?: string[];
  /** Those that are not files. */
  items?: string[];
  verify?: string[];
}

const MOST_IN_TITLE = 3;
const MOST_FAILURES = 20;

export function draftTasks(
  bundles: readonly Item[][],
  templates: { task: string; verify: readonly string[] },
  kept: readonly { id: string }[],
): Draft[] {
  const taken = new Set(kept.map(({ id }) => id));
  const task = templates.task.trim();
  return bundles.map((items) => {
    const names = items.map(({ name }) => name);
    const id = idOf(names, taken);
    taken.add(id);
    const title = fillText(task.split("\n", 1)[0] ?? "", items, MOST_IN_TITLE);
    const whole = fillText(task, items);
    const description = [whole === title ? "" : whole, failuresOf(items)].filter(Boolean);
    return {
      id,
      names,
      title,
      description: description.join("\n\n") || undefined,
      files: unlessEmpty(items.filter(({ isFile }) => isFile).map(({ name }) => name)),
      items: unlessEmpty(items.filter(({ isFile }) => !isFile).map(({ name }) => name)),
      verify: unlessEmpty(templates.verify.flatMap((command) => fillCommands(command, items))),
    };
  });
}

/**
 * From the items alone and never from a position. What has landed is known by id on the run branch,
 * so even in a plan that is written afresh an id must not come to mean other items.
 */
function idOf(names: readonly string[], taken: ReadonlySet<string>): string {
  const sorted = names.toSorted();
  const words = path.parse(sorted[0] ?? "").name.match(/[a-z0-9]+/gi) ?? ["item"];
  const label = words.join("-").toLowerCase().slice(0, 24).replace(/-$/, "");
  for (let salt = ""; ; salt += "\0") {
    const id = `${label}-${digest(sorted.join("\0") + salt, 8)}`;
    if (!taken.has(id)) return id;
  }
}

function failuresOf(items: readonly Item[]): string {
  const all = items.flatMap(({ failures = [] }) => failures);
  if (all.length === 0) return "";
  const more = all.length > MOST_FAILURES ? [`and ${all.length - MOST_FAILURES} more`] : [];
  const lines = [...all.slice(0, MOST_FAILURES), ...more].map((line) => `- ${line}`);
  return ["Failing when this task was written:", ...lines].join("\n");
}

function unlessEmpty(list: string[]): string[] | undefined {
  return list.length > 0 ? list : undefined;
}
