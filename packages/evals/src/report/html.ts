import { variantName } from "../trial/strategy.ts";
import { MEASURES, UNKNOWN } from "./figures.ts";
import { findings } from "./findings.ts";
import type { Report, Row } from "./report.ts";
import { LEGEND, summaryTable, trialTable, type Table } from "./tables.ts";

/** HTML that is safe to insert as it is. */
interface Markup {
  readonly html: string;
}

type Insert = string | number | Markup | readonly Markup[];

type Column = (typeof MEASURES)[number];

const style = markup`
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font-variant-numeric: tabular-nums }
h2 { margin-top: 2rem; font-size: 1.2rem }
h3 { margin-bottom: 0; font-size: 1rem }
ul { margin-top: 0.25rem; padding-left: 1.2rem }
.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse; white-space: nowrap }
th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid #8884; text-align: right }
tr > :first-child { padding-left: 0; text-align: left }
.legend { opacity: 0.75; font-size: 0.9rem }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1.5rem 3rem; margin-top: 2rem }
figure { display: grid; grid-template-columns: fit-content(40%) 1fr 4rem; gap: 0.4rem 0.75rem; align-items: center; margin: 0; overflow-wrap: anywhere }
figcaption { grid-column: 1 / -1; font-weight: 600 }
svg { width: 100%; height: 24px; overflow: visible; fill: currentColor }
.track { fill: #8882 }
.loop { fill: #3b82c4aa }
.batch { fill: #1f9e78aa }
.oneshot { fill: #e0902baa }
`;

/** One file that loads nothing and runs nothing. */
export function html(report: Report): string {
  const compared = findings(report).map(
    ({ pair, statements }) => markup`<h3>${pair}</h3>${list(statements)}`,
  );
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Eval of ${report.suite}</title>
<style>${style}</style>
<h1>Eval of ${report.suite}</h1>
${list(report.caveats)}
${table(summaryTable(report))}
<p class="legend">${LEGEND}</p>
<div class="charts">${charts(report.rows)}</div>
<p class="legend">A bar is the mean, and a dot is one trial.</p>
${compared.length > 0 ? markup`<h2>Differences</h2>${compared}` : ""}
<h2>Trials</h2>
${table(trialTable(report))}
</html>
`.html;
}

function list(items: readonly string[]): Markup {
  return markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

function table([headings = [], ...rows]: Table): Markup {
  return markup`<div class="scrolls" tabindex="0"><table>
<tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr>
${rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}
</table></div>`;
}

/** A panel for each measure that is known: a bar from zero to the mean, and a dot for each trial. */
function charts(rows: readonly Row[]): Markup[] {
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

/** A template that escapes all that it is given, but for other markup. */
function markup(parts: TemplateStringsArray, ...inserts: Insert[]): Markup {
  return { html: String.raw({ raw: parts }, ...inserts.map(render)) };
}

function render(insert: Insert): string {
  if (typeof insert !== "object")
    return String(insert).replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "html" in insert ? insert.html : insert.map(render).join("\n");
}
