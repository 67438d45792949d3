import { oneLine, shortList } from "@pawl/process";
import type { Refusal } from "../ports/agent.ts";
import type { Work } from "./task-events.ts";

export function describeRefusals(refusals: readonly Refusal[]): string {
  const calls = [...new Set(refusals.map(callOf))];
  return `The agent's permissions refused ${shortList(calls, 5)}.`;
}

/** A sentence for each file that the agent was not let write, and did not write in another way. */
export function missingWrites({ refusals = [], change }: Work): string[] {
  const changed = change?.files ?? [];
  const isWritten = (file: string): boolean =>
    changed.some((each) => `${each}/`.startsWith(`${file}/`));
  const missing = new Map<string, string>();
  for (const { tool, files, halfWritten = [] } of refusals)
    for (const file of files)
      if (!isWritten(file) || halfWritten.includes(file)) missing.set(file, tool);
  return [...missing].map(
    ([file, tool]) => `A write to ${oneLine(file, 200)} was refused (${tool}).`,
  );
}

function callOf({ tool, detail }: Refusal): string {
  return detail ? `${tool} (${oneLine(detail, 80)})` : tool;
}
