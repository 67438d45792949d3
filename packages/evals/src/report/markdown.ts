import { plainText } from "@pawl/process/text";
import { findings } from "./findings.ts";
import type { Report } from "./report.ts";
import { LEGEND, summaryTable, trialTable, type Table } from "./tables.ts";

export function markdown(report: Report): string {
  const blocks = [
    `# Eval of ${escape(report.suite)}`,
    list(report.caveats),
    table(summaryTable(report)),
    LEGEND,
    ...findings(report).flatMap(({ pair, statements }) => [`## ${escape(pair)}`, list(statements)]),
    "## Trials",
    table(trialTable(report)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${escape(item)}`).join("\n");
}

function table([headings = [], ...rows]: Table): string {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map(escape).join(" | ")} |`).join("\n");
}

/** Two dollar signs on a line would be read as mathematics. */
function escape(text: string): string {
  return plainText(text)
    .replaceAll("\n", " ")
    .replaceAll(/[\\`*_[\]<>|&$]/g, "\\$&");
}
