import { readData } from "./data-formats.ts";
import { chosenList } from "./list/rivals.ts";
import { readStructured } from "./structured.ts";
import { readAsChosen, readMarkdown } from "./markdown/markdown.ts";
import type { Choice, Reading, SpecReader, Warn } from "./reading.ts";
import { withoutFence } from "./syntax/parse.ts";

/** The one place that chooses a format, by content and never by a file's name. */
export function readFormat(
  source: string,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
  choice: Choice = {},
): Reading {
  const text = withoutFence(source);
  const list = chosenList(choice, text);
  if (list !== undefined) return readStructured(text, warn, readSpec, tag, list);
  return (
    readAsChosen(text, warn, choice) ??
    readData(text, warn, readSpec, tag) ??
    readMarkdown(text, warn, readSpec) ??
    readStructured(text, warn, readSpec, tag)
  );
}
