import { inspect } from "node:util";
import { PawlError } from "@pawl/errors";

// Arguments are checked at run time, since no compiler checks a JavaScript caller and what it sends
// may be stored for good.

type Kind = "string" | "number" | "boolean" | "object" | "list";

export function assertKind(name: string, value: unknown, kind: Kind): void {
  if (value !== null && (Array.isArray(value) ? "list" : typeof value) === kind) return;
  throw new PawlError(
    "usage",
    value === undefined ? `${name} is missing.` : `${name} cannot be ${brief(value)}.`,
    `It must be ${kind === "object" ? "an" : "a"} ${kind}.`,
  );
}

/** Every option may be left out. An unknown one is refused, since a misplaced `agent` would start a paid agent. */
export function assertOptions<Options extends object>(
  call: string,
  options: Options,
  kinds: Record<keyof Options, Kind>,
): void {
  assertKind(`What ${call} is given`, options, "object");
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, key))
      throw new PawlError(
        "usage",
        `${call} does not take ${JSON.stringify(key)}.`,
        `It takes ${Object.keys(kinds).join(", ")}.`,
      );
    if (value !== undefined) assertKind(key, value, kinds[key as keyof Options]);
  }
}

export function brief(value: unknown): string {
  return inspect(value, {
    depth: 1,
    maxStringLength: 60,
    maxArrayLength: 3,
    breakLength: Infinity,
  });
}
