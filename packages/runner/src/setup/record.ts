import type { SetupStep } from "@pawl/engine/ports";
import type { RepositoryEdits } from "@pawl/git";
import { digest } from "@pawl/process";

/** What setup last did in a worktree. */
export interface SetupRecord {
  steps: StepRecord[];
  /** The tree that the outputs are right for. Missing while steps run. */
  tree?: string;
  /** Names the saved inventory of the outputs. */
  inventory?: string;
}

export interface StepRecord {
  /** A digest of the step as it was asked for. */
  key: string;
  /** The step succeeded. */
  isDone: boolean;
  /** The untracked paths that it made. The Python environment's leads out of the worktree. */
  outputs: string[];
  /** Those of them that are a package manager's. The others are generated. */
  installed: string[];
  /** Other steps' outputs that it wrote into, as `prisma generate` does into `node_modules`. */
  amended: string[];
  /** What it generated inside outputs that were there before it ran. */
  added: string[];
  /** The folders that install scripts generated among its packages. */
  planted?: string[];
  /** It was seen to make something that may follow from any tracked file. */
  generates: boolean;
  /** It wrote to the caches in `keep`. */
  fillsCaches: boolean;
  /** What it added to the worktree's repository. */
  git?: RepositoryEdits;
}

export function blankRecord({ run, when, inferred }: SetupStep): StepRecord {
  return {
    key: digest([run, when, inferred]),
    isDone: false,
    outputs: [],
    installed: [],
    amended: [],
    added: [],
    generates: false,
    fillsCaches: false,
  };
}

export function outputsOf(steps: readonly { outputs: string[] }[]): string[] {
  return steps.flatMap((step) => step.outputs);
}

export function generatedBy({ outputs, installed }: StepRecord): string[] {
  const isInstalled = new Set(installed);
  return outputs.filter((entry) => !isInstalled.has(entry));
}
