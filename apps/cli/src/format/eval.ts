import {
  findings,
  LEGEND,
  summaryTable,
  trialName,
  type Evaluated,
  type EvalEvent,
  type Report,
} from "@pawl/evals";
import { counted } from "./amount.ts";
import { permanentLines, transientLines } from "./event.ts";
import { block, bold, dim, indented, labelled, table, type Line } from "./line.ts";

export function evalEventLines(event: EvalEvent): Line[] {
  switch (event.type) {
    case "opened": {
      const earlier = `, ${event.graded} done earlier (--fresh starts again)`;
      return [[counted(event.trials, "trial"), event.graded > 0 ? earlier : "", "."]];
    }
    case "planning":
      return [["The suite has no plan, so an agent writes one for all trials."]];
    case "trial.started":
      return [[], [bold(trialName(event.trial)), "  ", dim(event.repository)]];
    case "run":
      return [transientLines, permanentLines].flatMap((lines) =>
        lines(event.event, () => event.tasks),
      );
    case "trial.graded":
      return [
        [`${trialName(event.trial)} passed ${event.passed} of ${counted(event.total, "test")}.`],
      ];
  }
}

export function reportLines(report: Report): Line[] {
  if (report.rows.length === 0) return [];
  const [headings = [], ...rows] = summaryTable(report);
  return [
    ...table([headings.map(bold), ...rows]),
    [dim(LEGEND)],
    ...findings(report).flatMap(({ pair, statements }) => [
      [],
      [bold(pair)],
      ...indented(statements.map((statement) => [statement])),
    ]),
    [],
    ...report.caveats.map((caveat) => [caveat]),
  ];
}

export function closingLines({ files, logs, halt }: Evaluated): Line[] {
  return [
    [],
    ...labelled([
      ["Report", files],
      ["Graders", [logs]],
    ]),
    ...(halt ? [[], ...block(halt.message), ...block(halt.cure)] : []),
  ];
}
