import { readStructured } from "./structured.ts";
import { readMarkdown } from "./markdown/markdown.ts";
import { isMarkdown } from "./markdown/recognise.ts";
import type { Reading, SpecReader, Warn } from "./reading.ts";
import type { Source } from "./syntax/source.ts";

/** The one place that chooses a format, by content and never by a file's name. */
export function readFormat(
  source: Source,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
): Reading {
  return isMarkdown(source.text)
    ? readMarkdown(source.text, warn)
    : readStructured(source, warn, readSpec, tag);
}
