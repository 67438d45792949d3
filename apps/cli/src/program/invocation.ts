import type { GlobalOptions } from "../context.ts";

/** What an action gets besides its own arguments. */
export interface Invocation {
  argv: string[];
  globals: () => GlobalOptions;
  exitWith: (code: number) => void;
}
