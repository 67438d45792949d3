// A task that is skipped while its agent works takes no word of the result. What the change must not
// show is then kept among the attempt's logs, which last as long as its ref.
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { replaceFile } from "@pawl/process";
import type { Work } from "../machines/task-events.ts";

export type Findings = Pick<Work, "change" | "leaks">;

const name = "findings.json";

export function saveLateFindings(logs: string, { change, leaks }: Findings): void {
  mkdirSync(logs, { recursive: true });
  replaceFile(path.join(logs, name), JSON.stringify({ change, leaks }));
}

export function readLateFindings(logs: string): Findings | undefined {
  try {
    return JSON.parse(readFileSync(path.join(logs, name), "utf8")) as Findings;
  } catch {
    return undefined;
  }
}
