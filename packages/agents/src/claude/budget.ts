import type { Allowance } from "@pawl/engine";
import { hasOption } from "../user-args.ts";

const flag = "--max-budget-usd";
const stepsPerDollar = 10_000;

/** Holds the session to what is left of the run's budget, unless the user gave a cap of their own. */
export function budgetArgs(allowance: Allowance | undefined, args: string[]): string[] {
  const left = allowance?.costUsd ?? null;
  if (left === null || hasOption(args, [flag])) return [];
  // Claude Code refuses 0, and a smaller number would be printed with an exponent.
  const steps = Math.max(1, Math.round(left * stepsPerDollar));
  return [flag, String(steps / stepsPerDollar)];
}
