import type { Verified } from "@pawl/host";
import { counted } from "./amount.ts";
import { block, cyan, dim, green, red, type Line } from "./line.ts";

export function verifiedLines({ rungs, notRun, logs }: Verified): Line[] {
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
    ["Rerun: ", cyan(failed.rerun ?? failed.run)],
    ...(notRun.length > 0 ? [[dim(`Not run: ${notRun.join(", ")}`)]] : []),
    [dim(`Logs: ${logs}`)],
  ];
}
