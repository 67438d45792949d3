import { PawlError } from "@pawl/errors";
import type { z } from "zod";
import { configSchema, type Config } from "./schema.ts";
import { suggestKey } from "./suggest-key.ts";

export type KeyPath = (string | number)[];

/**
 * Validates one layer, be it a file's content or the flags. Throws a usage `PawlError` that
 * starts with `source`, which may be a function that says where a key stands.
 */
export function parseConfig(value: unknown, source: string | ((path: KeyPath) => string)): Config {
  const refuse = ({ path, cause, cure }: Problem): PawlError => {
    const place = typeof source === "string" ? source : source(path);
    return new PawlError("usage", `${place}: ${cause}`, cure);
  };

  const result = configSchema.safeParse(value, { reportInput: true });
  if (!result.success) throw refuse(explain(result.error.issues, []));
  if (result.data.agent !== undefined && result.data.agentCommand !== undefined) {
    throw refuse({
      path: ["agentCommand"],
      cause: '"agent" and "agentCommand" are both set.',
      cure: "Keep one of them.",
    });
  }
  return result.data;
}

/** The same for the command line, where the place of a bad value is its flag. */
export function parseFlags(value: unknown): Config {
  return parseConfig(value, ([section = "", inner]) => {
    const key = section === "host" ? inner : section;
    const flag = String(key).replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return key === "ladder" ? "--verify" : key === "agentArgs" ? "--" : `--${flag}`;
  });
}

/** Validates another file of Pawl's, with complaints in the same words. */
export function parseWith<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  placeOf: (path: KeyPath) => string,
): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const { path, cause, cure } = explain(result.error.issues, [], (shape) => `Expected ${shape}.`);
  throw new PawlError("usage", `${placeOf(path)}: ${cause}`, cure);
}

interface Problem {
  path: KeyPath;
  cause: string;
  cure: string;
}

function explain(
  issues: z.core.$ZodIssue[],
  parent: KeyPath,
  forUnknownKey?: (shape: string) => string,
): Problem {
  // A misspelt key also leaves the right one missing, and the spelling is the better clue.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) throw new Error("Validation failed without an issue.");
  const path = [...parent, ...issue.path.filter((key) => typeof key !== "symbol")];

  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const within = path.length > 0 ? ` in ${nameOf(path)}` : "";
    const cause = `unknown key ${show(key)}${within}.`;
    return {
      path: [...path, key],
      cause,
      cure: forUnknownKey?.(issue.message) ?? suggestKey(key, path),
    };
  }
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((branch) => !branch.some(isOtherKindOfValue));
    if (meant) return explain(meant, path, forUnknownKey);
  }
  const fault = issue.input === undefined ? "is missing" : `cannot be ${show(issue.input)}`;
  return {
    path,
    cause: `${nameOf(path)} ${fault}.`,
    cure: `It must be ${issue.message}.`,
  };
}

function isOtherKindOfValue({ code, path }: z.core.$ZodIssue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value");
}

function nameOf(path: KeyPath): string {
  if (path.length === 0) return "the configuration";
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return `"${steps.join("").slice(1)}"`;
}

function show(value: unknown): string {
  const json = typeof value === "number" ? String(value) : JSON.stringify(value);
  return json.length > 60 ? `${json.slice(0, 59)}…` : json;
}
