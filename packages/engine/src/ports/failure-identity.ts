import { digest } from "../digest.ts";
import type { Cause } from "./verifier.ts";

/** A test is known by its name, and anything else by what is said of it. Neither by its line. */
export function identityOf({ file, rule, message, isTest }: Cause): string {
  return JSON.stringify([
    file,
    rule,
    isTest ? null : message.replaceAll(/(?<=\.\w+)(:\d+)+|\bline \d+/g, ""),
  ]);
}

export function markOf(cause: Cause): string {
  return digest(identityOf(cause));
}
