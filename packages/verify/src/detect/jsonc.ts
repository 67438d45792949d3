import { parse } from "jsonc-parser";
import { tableOf } from "./toml.ts";

/** The fields of a document that may have comments. A broken one has those that could be read. */
export function readJsonc(text: string): Record<string, unknown> {
  return tableOf(parse(text, [], { allowTrailingComma: true }));
}
