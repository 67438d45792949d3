import type { Rung } from "./verifier.ts";

/** Stands where another rung has its command. */
const prefix = "custom:";

/** A function of the program that embeds Pawl. The verifier is asked to run it like any command. */
export function customRung(name: string): Rung {
  return { name, run: prefix + name };
}

export function isCustomRung(command: string): boolean {
  return command.startsWith(prefix);
}

export function customRungName(command: string): string {
  return command.slice(prefix.length);
}
