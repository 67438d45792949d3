import {
  describeProgress,
  type Opening,
  type Preview,
  type Rung,
  type ShownState,
} from "@pawl/host";
import { counted } from "./amount.ts";
import { flagsText } from "./flags.ts";
import {
  block,
  bold,
  dim,
  indented,
  labelled,
  table,
  yellow,
  type Line,
  type Span,
} from "./line.ts";

/** What a run is about to do. */
export function openingLines(opening: Opening): Line[] {
  const verb = opening.resumed ? "Resuming" : "Starting";
  return [
    [bold(`${verb} run ${opening.runId ?? ""}`)],
    ...settingLines(opening),
    ...warningLines(opening.warnings),
  ];
}

const SETTLED: Partial<Record<ShownState, string>> = {
  committed: "done",
  ticked: "ticked",
  skipped: "skipped",
};

export function previewLines(preview: Preview): Line[] {
  const would = preview.resumed ? `resume run ${preview.runId ?? ""}` : "start a new run";
  const order = preview.order.map((task): Span[] => [
    task.id,
    dim(SETTLED[task.state] ?? ""),
    task.title,
    dim(task.verify.map((command) => `+ ${command}`).join("  ")),
  ]);
  return [
    [bold(`Dry run: this would ${would}.`)],
    ...settingLines(preview),
    [],
    [bold("Order")],
    ...indented(table(order)),
    [],
    ...(preview.prompt === null
      ? [["No task is ready, so there is no prompt."]]
      : [[bold("First prompt")], ...block(preview.prompt)]),
    ...preview.promptFiles.flatMap(({ path, text }): Line[] => [
      [],
      [bold(`Beside it: ${path}`)],
      ...block(text),
    ]),
  ];
}

export function warningLines(warnings: string[]): Line[] {
  return warnings.flatMap((warning): Line[] => {
    const [first = [], ...rest] = block(warning);
    return [[yellow("warning: "), ...first], ...indented(rest)];
  });
}

export function rungTexts(ladder: Rung[]): string[] {
  return ladder.map((rung) => `${rung.name}: ${rung.run}`);
}

function settingLines(opening: Opening): Line[] {
  const { maxIterations, progress } = opening;
  const hasBegun = opening.mode !== "goal" && progress.done + progress.skipped > 0;
  const { maxCost, maxTokens, maxDuration } = opening.budget;
  const limits = [
    maxIterations && counted(maxIterations, "iteration"),
    maxCost && `$${maxCost}`,
    maxTokens && counted(maxTokens, "token"),
    maxDuration,
  ];
  const atOnce = `${opening.parallel} agents, ${counted(opening.verifySlots, "ladder")}`;
  const rungs = rungTexts(opening.ladder);
  const more = opening.morePlanCommands;
  const unlisted = more > 0 ? [`… and ${more} more, each shown before it runs`] : [];
  return labelled([
    [opening.mode, [opening.plan]],
    ["so far", hasBegun ? [describeProgress(progress)] : []],
    ["branch", [`${opening.branch}, from ${opening.base}`]],
    ["agent", [opening.agent]],
    ["reviewer", opening.reviewer ? [opening.reviewer] : []],
    ["billed by", [opening.billingVariables.join(", ")].filter(Boolean)],
    ["where", opening.remote ? ["on the server's workers"] : []],
    ["at once", opening.parallel > 1 ? [atOnce] : []],
    ["sandbox", [opening.sandbox ? "on" : "off, so the agent has your full rights"]],
    ["setup", opening.setup],
    ["ladder", rungs.length > 0 ? rungs : ["none"]],
    ["metric", opening.metric === null ? [] : [opening.metric]],
    ["from the plan", [...opening.planCommands, ...unlisted]],
    ["limit", [limits.filter(Boolean).join(", ") || "none"]],
    ["kept flags", [flagsText(opening.keptFlags)].filter(Boolean)],
  ]);
}
