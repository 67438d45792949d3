import { shellQuote } from "@pawl/process/text";
import { commandsIn } from "../command/follow-scripts.ts";
import { rewriteScripts } from "../command/rewrite-scripts.ts";
import { widened } from "../command/widen.ts";
import type { Scripts } from "../package-json.ts";
import { rewritesFiles, stepsOf } from "./command-traits.ts";
import type { Step } from "./steps.ts";

export interface Caller {
  /** The package manager. */
  program: string;
  /** The way from a member's folder to its workspace's root. */
  toRoot?: string;
}

/**
 * A command for a script that is no rung as it stands. It checks everything, and for the tests it
 * leaves out what rewrites files, such as a `pretest` with `eslint --fix`. Null if nothing is left.
 */
export function mendedCall(
  step: Step,
  script: string,
  { program, scripts, toRoot }: Caller & { scripts: Scripts },
): string | null {
  const edit = (command: string): string | null =>
    step === "test" && onlyRewrites(command) ? null : widened(command);
  return rewriteScripts(`${program} run ${shellQuote(script)}`, { scripts, edit, toRoot });
}

/** `jest -u` rewrites files too, but leaving it out would leave out the tests. */
function onlyRewrites(text: string): boolean {
  const commands = commandsIn({ folder: ".", text }).map((command) => command.text);
  const isTest = (command: string): boolean =>
    stepsOf(command).some((step) => step === "test" || step === "e2e") ||
    /\b(?:ava|mocha)\b/.test(command);
  return (
    commands.some(rewritesFiles) &&
    commands.every((one) => (rewritesFiles(one) && !isTest(one)) || /^(?:true|:|exit 0)$/.test(one))
  );
}
