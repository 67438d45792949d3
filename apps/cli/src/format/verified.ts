import type { CanaryTried, Verified } from "@pawl/host";
import { shortList } from "@pawl/process/text";
import { counted } from "./amount.ts";
import { block, cyan, dim, green, red, table, yellow, type Line, type Span } from "./line.ts";

export function verifiedLines({ rungs, notRun, setup, logs }: Verified): Line[] {
  const failed = rungs.find(({ passed }) => !passed);
  if (!failed) {
    const tests = rungs.reduce((sum, rung) => sum + (rung.tests ?? 0), 0);
    const names = rungs.map(({ name, flaky }) => (flaky ? `${name} (flaky)` : name)).join(", ");
    return [[green("Green: "), names, tests > 0 ? dim(` · ${counted(tests, "test")}`) : ""]];
  }
  return [
    [
      red("Red: "),
      failed.name,
      failed.missing === null ? "" : ` cannot run, since ${failed.missing} is missing.`,
    ],
    ...block(failed.excerpt, "  "),
    ...failed.artifacts.map((file): Line => ["See: ", file]),
    ...(failed.missing === null ? [] : setupLines(setup)),
    ["Rerun: ", cyan(failed.rerun ?? failed.run)],
    ...(notRun.length > 0 ? [[dim(`Not run: ${notRun.join(", ")}`)]] : []),
    [dim(`Logs: ${logs}`)],
  ];
}

/** A fresh clone lacks the tools that a run would install in its worktrees. */
function setupLines(setup: string[]): Line[] {
  if (setup.length === 0) return [];
  return [["Pawl installs nothing in your checkout. To set it up: ", cyan(setup.join(" && "))]];
}

export function canaryLines({ rungs, problems, uncommitted, logs }: CanaryTried): Line[] {
  const verdictOf = (canFail: boolean | null): Span => {
    if (canFail === null) return yellow("unknown: it is red anyway, or could not be tried");
    return canFail ? green("can fail") : red("cannot fail: it stayed green on broken sources");
  };
  return [
    ...table(rungs.map(({ name, canFail }) => [name, verdictOf(canFail)])),
    ...problems.flatMap(({ message, cure }): Line[] => [[message], ...(cure ? [[cure]] : [])]),
    ...(uncommitted.length > 0
      ? [[dim(`Not committed, so not tried: ${shortList(uncommitted, 5)}`)]]
      : []),
    [dim(`Logs: ${logs}`)],
  ];
}
