import { create, replace } from "./edit.ts";
import { read } from "./read.ts";
import { search } from "./search.ts";
import { shell } from "./shell.ts";
import type { Tool } from "./tool.ts";

export function toolsFor(readOnly: boolean): Tool[] {
  return readOnly ? [read, search] : [read, search, create, replace, shell];
}
