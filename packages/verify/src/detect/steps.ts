import type { Detected, Rung } from "@pawl/engine/ports";

/** The kinds of check, cheapest first. */
export const STEPS = ["format", "lint", "types", "test", "build", "e2e"] as const;
export type Step = (typeof STEPS)[number];

export interface Check {
  step: Step;
  /** A JavaScript check is named after its step and any other after its tool, so names never clash. */
  name: string;
  run: string;
}

/** What one language's files say. */
export interface Toolchain extends Pick<Detected, "setup" | "fix"> {
  name: string;
  /** Those of its source files. */
  extensions: string[];
  checks: Check[];
  port?: number | null;
  /** Linters, types and tests import what the build writes. */
  buildsFirst?: boolean;
}

const BUILD_FIRST: readonly Step[] = ["format", "build", "lint", "types", "test", "e2e"];

export function ladderOf(toolchains: Toolchain[]): Rung[] {
  const checks = toolchains.flatMap((toolchain) => toolchain.checks);
  const buildsFirst =
    toolchains.some((toolchain) => toolchain.buildsFirst) &&
    checks.some(({ step }) => step === "build");
  const order = buildsFirst ? BUILD_FIRST : STEPS;
  // The build is skipped along with the other heavy rungs, so a linter that needs it is heavy too.
  const heavy = (step: Step): boolean => isHeavy(step) || (buildsFirst && step === "lint");
  return checks
    .toSorted((a, b) => order.indexOf(a.step) - order.indexOf(b.step))
    .map(({ step, name, run }) => (heavy(step) ? { name, run, heavy: true } : { name, run }));
}

export function isHeavy(step: Step): boolean {
  return step !== "format" && step !== "lint";
}
