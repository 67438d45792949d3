import type { Diagnosis } from "@pawl/host";
import { counted } from "./amount.ts";
import { block, dim, green, red, yellow, type Line } from "./line.ts";

const MARKS = { ok: green("✓ "), warning: yellow("! "), problem: red("✗ ") };

export function diagnosisLines({ findings }: Diagnosis): Line[] {
  const width = Math.max(...findings.map(({ subject }) => subject.length)) + 2;
  const rows = findings.flatMap(({ subject, level, message, cure }): Line[] => {
    const [first = [], ...rest] = [...block(message), ...block(cure ?? "")];
    return [
      [MARKS[level], dim(subject.padEnd(width)), ...first],
      ...rest.map((line) => [" ".repeat(width + 2), ...line]),
    ];
  });
  const problems = findings.filter(({ level }) => level === "problem").length;
  const verdict =
    problems === 0
      ? green("No problems.")
      : red(`${counted(problems, "problem")} would stop a run.`);
  return [...rows, [], [verdict]];
}
