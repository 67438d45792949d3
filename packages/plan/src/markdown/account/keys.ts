import { withoutHeadingMark } from "../done.ts";
import { headingLabel, labelOf, unbold } from "../label.ts";

/** What shows that two places in a file speak of the same work: its number, and its title. */
export function keysOf(text: string): string[] {
  const line = text.slice(0, 300).split("\n", 1)[0] ?? "";
  const heading = headingLabel(line);
  const label = heading ?? labelOf(line);
  const [title = ""] = withoutHeadingMark(unbold(label?.rest ?? line)).split(/ [-–—] | \(/, 1);
  const words = title.toLowerCase().replace(/[^\p{L}\d]+/gu, "");
  return [
    ...(label ? [numberKey(heading?.kind === "stage" ? label.word : "task", label.id)] : []),
    ...(words.length > 2 ? [words] : []),
  ];
}

/** `Phase 01` is `Phase 1`. */
export function numberKey(word: string, id: string): string {
  return `${word} ${id.replace(/^0+(?=\d)/, "")}`.toLowerCase();
}
