import { oneLine } from "@pawl/process";

// Text for a commit's body: in short lines, and with a backslash in whatever a forge would act on.

const width = 70;
/** A path or an address stays whole, unless its line would pass commitlint's 100 columns. */
const longestWord = 96;

const keyword = String.raw`(?:clos|fix|resolv|implement|reopen)(?:e|es|s|ed|ing)?:?\s{0,9}(?:issues? {1,9})?`;
const reference = String.raw`[\w./-]{0,200}[#!]\d|https?://|[a-z][a-z\d]{1,20}-\d`;
const closes = String.raw`${keyword}(?:(?<![a-z])(?=${reference})|(?=#\d))`;
/** Each matches what comes before the place of a backslash. */
const acting = new RegExp(
  [
    closes,
    String.raw`(?<![a-z\d])@(?=\w)`,
    String.raw`\[(?=(?:skip[ -]\w+|(?:ci|actions)[ -]skip|no ci)\])`,
    String.raw`BREAKING(?=[ -]CHANGE)`,
    // Git reads no trailer after its scissors line.
    String.raw`-{24} >(?=8)`,
  ].join("|"),
  "gi",
);

/** In a title, a tracker's key is told from other words by its capitals, and from standards by their names. */
const key = /^(?!(?:UTF|SHA|AES|ISO|RFC|CVE)-)[A-Z][A-Z\d]{1,20}-\d/;

/** A title that closes no issue, and is otherwise as it was written. */
export function closingNothing(title: string): string {
  return title.replace(new RegExp(closes, "gi"), (word: string, at: number) => {
    const rest = title.slice(at + word.length);
    return /^[a-z\d]+-\d(?![\w./-]*[#!]\d)/i.test(rest) && !key.test(rest) ? word : `${word}\\`;
  });
}

/** Text that closes no issue, mentions nobody, skips no CI and announces no major release. */
export function defused(text: string): string {
  return text.replace(acting, "$&\\");
}

/** One paragraph, in which no line passes for a comment, the start of a patch or a quotation. */
export function paragraph(text: string): string {
  return wrap(defused(oneLine(text)))
    .map(({ line }) => line.trim().replace(/^(?=[#>@]|---|diff -|Index: )/, "\\"))
    .join("\n");
}

/** One paragraph from which `unquoted` gives the text back whole. A line that goes on is indented. */
export function quoted(text: string): string {
  const escaped = defused(text.replaceAll("\0", "").trimEnd().replaceAll("\\", "\\\\"));
  const quote = (whole: string): string =>
    wrap(whole)
      // A rebase strips the space at the end of a line.
      .map(({ line, isCut }) => (isCut || /\s$/.test(line) ? `${line}\\` : line))
      .join("\n  ");
  return (
    escaped &&
    escaped
      .split("\n")
      .map((line) => (line ? `> ${quote(line)}` : ">"))
      .join("\n")
  );
}

export function unquoted(quotation: string): string {
  return `\n${quotation}`
    .replace(/\\\n {2}|\\(?=\n|$)|\\([^])|(\n {2})|(\n)> ?/g, (_, sign, fold, end) =>
      fold ? " " : String(sign ?? end ?? ""),
    )
    .slice(1);
}

/** Each break takes the place of one space between two words, or else cuts the line where it must. */
function wrap(text: string): { line: string; isCut: boolean }[] {
  const lines = [];
  let rest = text;
  while (rest.length > width) {
    const spaces = [...rest.slice(0, longestWord + 2).matchAll(/(?<=[^\s\\]) (?=\S)/g)];
    const space = (spaces.findLast(({ index }) => index <= width) ?? spaces[0])?.index;
    if (space === undefined && rest.length <= longestWord) break;
    const end = space ?? cutAt(rest);
    lines.push({ line: rest.slice(0, end), isCut: space === undefined });
    rest = rest.slice(space === undefined ? end : end + 1);
  }
  return [...lines, { line: rest, isCut: false }];
}

/** Never within an escape or a character, nor where the next line would start with a mention. */
function cutAt(text: string): number {
  let end = 0;
  for (const [unit] of text.slice(0, longestWord).matchAll(/\\?[^]@?/gu))
    if (end < width - 4) end += unit.length;
  return end;
}
