import { isSprintStatus, readSprintStatus } from "./bmad/sprint-status.ts";
import { readLoneFile } from "./folder/folder.ts";
import { isTaskFile } from "./folder/task-file.ts";
import type { Reading, SpecReader, Warn } from "./reading.ts";
import { readStructured } from "./structured.ts";
import { isToml } from "./syntax/toml.ts";
import { findLayout, refuseUnknownTable } from "./table/recognise.ts";
import { readTable } from "./table/table.ts";

/** The formats that have a sure sign, and might otherwise pass for Markdown or YAML. Null for any other text. */
export function readData(
  text: string,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
): Reading | null {
  if (isToml(text)) return readStructured(text, warn, readSpec, tag);
  if (isTaskFile(text)) return readLoneFile(text, warn, readSpec);
  if (isSprintStatus(text)) return readSprintStatus(text, warn, readSpec);
  const layout = findLayout(text);
  if (layout !== null) return readTable(text, layout, warn, readSpec);
  refuseUnknownTable(text);
  return null;
}
