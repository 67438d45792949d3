import { readData } from "./data-formats.ts";
import { readStructured } from "./structured.ts";
import { readMarkdown } from "./markdown/markdown.ts";
import { isMarkdown } from "./markdown/recognise.ts";
import type { Reading, SpecReader, Warn } from "./reading.ts";

/** The one place that chooses a format, by content and never by a file's name. */
export function readFormat(text: string, warn: Warn, readSpec?: SpecReader, tag?: string): Reading {
  const data = readData(text, warn, readSpec, tag);
  if (data !== null) return data;
  return isMarkdown(text) ? readMarkdown(text, warn) : readStructured(text, warn, readSpec, tag);
}
