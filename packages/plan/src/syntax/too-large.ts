import { PlanError } from "../error.ts";
import { MAX_DEPTH } from "../limits.ts";
import { locate } from "./source.ts";

export function tooDeep(text: string, offset: number): PlanError {
  return new PlanError(
    `The plan is nested more than ${MAX_DEPTH} levels deep at ${locate(text, offset)}.`,
    "Flatten it, or move that data to a file of its own.",
  );
}

export function tooManyTasks(): PlanError {
  return new PlanError("The plan has more than 50,000 tasks.", "Split it into smaller plans.");
}
