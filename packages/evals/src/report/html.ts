import { charts } from "./chart.ts";
import { findings } from "./findings.ts";
import { markup, type Markup } from "./markup.ts";
import type { Report } from "./report.ts";
import { LEGEND, summaryTable, trialTable, type Table } from "./tables.ts";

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
