import type { Finding, Line } from "./findings.ts";

export const MAX_FINDINGS = 20;
const MAX_EXCERPT = 1100;
const MIN_SHARE = 350;
const CLOSING_ROOM = 160;
const MORE = "… and more in the log";

/** As many findings as fit, the first ones first, then the last closing lines; all in output order. */
export function render(findings: Finding[], closing: Line[]): string {
  const room = MAX_EXCERPT - CLOSING_ROOM - MORE.length;
  const share = Math.max(MIN_SHARE, room / findings.length);
  let chosen = new Set<Line>();
  let shown = 0;
  for (const finding of findings.slice(0, MAX_FINDINGS)) {
    const next = new Set([...chosen, ...abridge(finding, share)]);
    if (sizeOf(next) > room) break;
    chosen = next;
    shown++;
  }

  for (const line of closing.toReversed()) {
    if (sizeOf(new Set([...chosen, line])) > MAX_EXCERPT - MORE.length) break;
    chosen.add(line);
  }
  const texts = [...chosen].sort((a, b) => a.number - b.number).map(({ text }) => text);
  return [...texts, ...(shown < findings.length ? [MORE] : [])].join("\n");
}

/** Always keeps what failed, why and where. Other lines are kept while they fit in `share` characters. */
function abridge({ head, lines }: Finding, share: number): Line[] {
  const cause = lines.find((line) => line.number > head.number && line.kind === "exception");
  const place = lines.findLast(({ kind }) => kind === "location" || kind === "file");
  const kept = new Set([head, cause, place].filter((line) => line !== undefined));
  for (const line of lines) {
    if (!kept.has(line) && sizeOf([...kept, line]) > share) break;
    kept.add(line);
  }
  return [...kept];
}

function sizeOf(lines: Iterable<Line>): number {
  return [...lines].reduce((size, { text }) => size + text.length + 1, 0);
}
