import path from "node:path";
import { parseDuration } from "@pawl/plan";
import { z } from "zod";

// Every error of a schema finishes the sentence "KEY must be …".

export const text = (expected: string): z.ZodString =>
  z
    .string(expected)
    .regex(/\S/, expected)
    .refine((value) => !value.includes("\0"), "free of NUL characters");

export const count = (least: number): z.ZodNumber => {
  const expected = `a whole number, ${least} or more`;
  return z.int(expected).min(least, expected);
};

const SLOTS = "a whole number from 1 to 256";
export const slots = z.int(SLOTS).min(1, SLOTS).max(256, SLOTS);

export const command = text("a shell command");
export const flag = z.boolean("true or false");
export const globs = z.array(text("a glob"), 'a list of globs, such as ["docs/*.md"]');

const A_DURATION = 'a duration with a unit, such as "90s", "20m" or "2h"';
export const duration = z
  .string(A_DURATION)
  .refine((value) => parseDuration(value) !== null, A_DURATION);

const AN_INNER_PATH = "a relative path inside the repository and outside .git";
export const innerPath = text(AN_INNER_PATH)
  .refine(staysInside, AN_INNER_PATH)
  .overwrite((value) => path.posix.normalize(value));

export function staysInside(file: string): boolean {
  const normal = path.posix.normalize(file);
  const segments = normal.toLowerCase().split("/");
  const leaves = path.posix.isAbsolute(normal) || segments[0] === ".." || segments[0] === "~";
  return !leaves && segments[0] !== "." && !segments.includes(".git");
}
