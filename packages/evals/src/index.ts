export { evaluate, type Evaluated } from "./evaluate.ts";
export type { EvalEvent } from "./progress.ts";
export { findings } from "./report/findings.ts";
export { resultsJson, type Report } from "./report/report.ts";
export { LEGEND, summaryTable } from "./report/tables.ts";
export { parseStrategies, trialName } from "./trial/strategy.ts";
