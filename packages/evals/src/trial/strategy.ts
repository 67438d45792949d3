import { PawlError } from "@pawl/host";

const STRATEGIES = ["loop", "batch", "oneshot"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** One strategy on one model: a row of the report. */
export interface Variant {
  strategy: Strategy;
  /** Null for the agent's own default. */
  model: string | null;
}

export interface Trial extends Variant {
  /** Counts from 1. */
  trial: number;
}

export function parseStrategies(list: string = STRATEGIES.join()): Strategy[] {
  const strategies = list.split(",").map((word) => {
    const strategy = STRATEGIES.find((known) => known === word.trim());
    if (strategy) return strategy;
    throw new PawlError(
      "usage",
      `There is no strategy ${JSON.stringify(word)}.`,
      `Choose among ${STRATEGIES.join(", ")}, with commas between them.`,
    );
  });
  return [...new Set(strategies)];
}

/** Orders the trials round by round, so that an early stop or a slow provider favours no variant. */
export function schedule(variants: readonly Variant[], trials: number): Trial[] {
  return Array.from({ length: trials }, (_, index) =>
    variants.map((variant) => ({ ...variant, trial: index + 1 })),
  ).flat();
}

export function variantName({ strategy, model }: Variant): string {
  return model === null ? strategy : `${strategy} (${model})`;
}

export function trialName(trial: Trial): string {
  return `${variantName(trial)}, trial ${trial.trial}`;
}
