import type { Detected, Rung } from "@pawl/engine";

/** The kinds of check, cheapest first. */
export const STEPS = ["format", "lint", "types", "test", "build", "e2e"] as const;
export type Step = (typeof STEPS)[number];

export interface Check {
  step: Step;
  /** JavaScript's are named after their step and the others after their tool, so none ever clash. */
  name: string;
  run: string;
}

/** What one language's files say. */
export interface Toolchain extends Pick<Detected, "setup" | "fix"> {
  checks: Check[];
  port?: number | null;
  /** Types and tests import what the build writes. */
  buildsFirst?: boolean;
}

const BUILD_FIRST: readonly Step[] = ["format", "lint", "build", "types", "test", "e2e"];

export function ladderOf(toolchains: Toolchain[]): Rung[] {
  const order = toolchains.some(({ buildsFirst }) => buildsFirst) ? BUILD_FIRST : STEPS;
  return toolchains
    .flatMap(({ checks }) => checks)
    .toSorted((a, b) => order.indexOf(a.step) - order.indexOf(b.step))
    .map(({ step, name, run }) => (isHeavy(step) ? { name, run, heavy: true } : { name, run }));
}

export function isHeavy(step: Step): boolean {
  return step !== "format" && step !== "lint";
}
