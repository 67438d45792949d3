import { variantName } from "../trial/strategy.ts";
import { MEASURES, UNKNOWN } from "./figures.ts";
import { markup, type Markup } from "./markup.ts";
import type { Row } from "./report.ts";

type Column = (typeof MEASURES)[number];

/** A panel for each measure that is known: a bar from zero to the mean, and a dot for each trial. */
export function charts(rows: readonly Row[]): Markup[] {
  return MEASURES.filter(({ key }) => rows.some((row) => row.spreads[key])).map((measure) => {
    const { key, title } = measure;
    const results = rows.flatMap((row) => row.results);
    const most = Math.max(...results.map((each) => each[key === "passed" ? "total" : key] ?? 0));
    return markup`<figure>
<figcaption>${key === "passed" ? `${title}, of ${most}` : title}</figcaption>
${rows.map((row) => bar(row, measure, most || 1))}
</figure>`;
  });
}

function bar(row: Row, { key, write }: Column, most: number): Markup {
  const name = variantName(row);
  const spread = row.spreads[key];
  if (spread === null) return markup`<span>${name}</span><span></span><b>${UNKNOWN}</b>`;

  const at = (value: number): string => `${((100 * value) / most).toFixed(1)}%`;
  const values = row.results.map((result) => result[key] ?? 0);
  // Each at its own height, so that equal trials do not hide each other.
  const dots = values.map(
    (value, index) =>
      markup`<circle cx="${at(value)}" cy="${(24 * (index + 1)) / (values.length + 1)}" r="2.5"/>`,
  );
  return markup`<span>${name}</span>
<svg role="img" aria-label="${values.map(write).join(", ")}">
<rect class="track" width="100%" height="24"/>
<rect class="${row.strategy}" width="${at(spread.mean)}" height="24"/>
${dots}
</svg>
<b>${write(spread.mean)}</b>`;
}
