import { variantName } from "../trial/strategy.ts";
import { dollars, MEASURES, UNKNOWN } from "./figures.ts";
import type { Report, Row } from "./report.ts";

/** Rows of cells, the headings first. */
export type Table = string[][];

export const LEGEND = "Figures are the mean ± one standard deviation over trials.";

const titles = MEASURES.map(({ title }) => title);

export function summaryTable({ rows }: Report): Table {
  return [
    ["Strategy", "Trials", ...titles, "Cost per passed test"],
    ...rows.map((row) => [
      variantName(row),
      String(row.results.length),
      ...MEASURES.map((measure) => summaryCell(row, measure)),
      row.spreads.passed?.mean === 0 ? "none passed" : dollars(row.costPerPassed),
    ]),
  ];
}

export function trialTable({ rows }: Report): Table {
  return [
    ["Strategy", "Trial", ...titles],
    ...rows
      .flatMap((row) => row.results)
      .map((result) => [
        variantName(result),
        String(result.trial),
        ...MEASURES.map(({ key, write }) => {
          const value = result[key];
          if (value === null) return UNKNOWN;
          return key === "passed" ? `${value} of ${result.total}` : write(value);
        }),
      ]),
  ];
}

function summaryCell({ spreads, total }: Row, { key, write }: (typeof MEASURES)[number]): string {
  const spread = spreads[key];
  if (spread === null) return UNKNOWN;
  const deviation = spread.deviation === null ? "" : ` ± ${write(spread.deviation)}`;
  return `${write(spread.mean)}${deviation}${key === "passed" ? ` of ${total}` : ""}`;
}
