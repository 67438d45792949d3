import { parse } from "smol-toml";

/** Looks up a value by its keys. It is undefined if there is none. */
export type Toml = (...keys: string[]) => unknown;

/** A broken document has no values. */
export function readToml(text: string): Toml {
  try {
    const document = parse(text);
    return (...keys) => keys.reduce<unknown>((value, key) => tableOf(value)[key], document);
  } catch {
    return () => undefined;
  }
}

export function tableOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}
