import type { Detected, Rung } from "@pawl/engine/ports";
import type { Folder } from "./folder.ts";
import type { Language } from "./languages.ts";

/** The kinds of check, cheapest first. */
export const STEPS = ["format", "lint", "types", "test", "build", "e2e"] as const;
export type Step = (typeof STEPS)[number];

export interface Check {
  step: Step;
  /** A JavaScript check is named after its step and any other after its tool, so names never clash. */
  name: string;
  run: string;
  /** It runs tests, whatever its step, as a `lint` script that ends with them does. */
  alsoTests?: boolean;
}

/** What one language's files say. Its commands and globs are relative to its own folder. */
export interface Toolchain extends Pick<Detected, "setup" | "fix"> {
  name: string;
  language: Language;
  checks: Check[];
  port?: number | null;
  /** Linters, types and tests import what the build writes. */
  buildsFirst?: boolean;
  /** Whether a project of its language, at this path below it, is one of its members. */
  owns?: (path: string, folder: Folder) => boolean;
  /** The paths of its members whose test script could not become a rung. */
  omits?: string[];
  /** Null unless the command is one that this toolchain's setup makes ready to run. */
  explain?: (command: string) => Promise<Explained | null> | Explained | null;
}

export interface Explained {
  /** The command as a rung would have it. */
  run: string;
  /** The shell text that it leads to, such as the scripts that it calls. */
  texts: string[];
}

/** For a command that calls its tool with no script in between. */
export function asItIs(run: string): Explained {
  return { run, texts: [run] };
}

export function runsTests({ checks }: Pick<Toolchain, "checks">): boolean {
  return checks.some(isTest);
}

export function isTest({ step, alsoTests = false }: Check): boolean {
  return step === "test" || step === "e2e" || alsoTests;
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
  const counts = new Map<string, number>();
  return checks
    .toSorted((a, b) => order.indexOf(a.step) - order.indexOf(b.step))
    .map(({ step, name: wanted, run }) => {
      const count = (counts.get(wanted) ?? 0) + 1;
      counts.set(wanted, count);
      const name = count === 1 ? wanted : `${wanted}-${count}`;
      return heavy(step) ? { name, run, heavy: true } : { name, run };
    });
}

export function isHeavy(step: Step): boolean {
  return step !== "format" && step !== "lint";
}
