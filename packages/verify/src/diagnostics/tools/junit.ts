import { shellQuote } from "@pawl/process";
import type { Parser, Problem, Tool } from "../parser.ts";
import { distinct } from "../selection.ts";

// These are read from their JUnit files alone. Each problem's `target` is `Class#method`.

export const maven: Tool = {
  name: "mvn",
  runsTests: true,
  parser: silent,
  rerun(problems, _, scripts) {
    const [start] = /[\w./]*\bmvnw?\b[^&|;\n]*/.exec(scripts) ?? [];
    const tests = shellQuote(`-Dtest=${targetsOf(problems).join(",")}`);
    // Most modules have none of these tests.
    return start === undefined
      ? null
      : `${start.trim()} ${tests} -Dsurefire.failIfNoSpecifiedTests=false`;
  },
};

export const gradle: Tool = {
  name: "gradle",
  runsTests: true,
  parser: silent,
  rerun(problems, _, scripts) {
    const [program] = /[\w./]*\bgradlew?\b/.exec(scripts) ?? [];
    // Gradle fails a task in which a filter finds nothing, so one task is named in full.
    const task = problems[0]?.task;
    if (program === undefined || task === undefined) return null;
    const tests = targetsOf(problems.filter((problem) => problem.task === task));
    const filters = tests.flatMap((test) => ["--tests", test.replace("#", ".")]);
    return [program, ...[task, ...filters].map(shellQuote)].join(" ");
  },
};

export const junit: Tool = { name: "JUnit", runsTests: true, parser: silent, rerun: () => null };

function silent(): Parser {
  return { add() {}, finish: () => ({ problems: [] }) };
}

function targetsOf(problems: Problem[]): string[] {
  return distinct(problems.map(({ target }) => target));
}
