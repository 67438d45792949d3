import { PawlError } from "@pawl/errors";
import { PlanError } from "@pawl/plan";
import { describeFailure } from "../machines/failure.ts";
import { stopForEnding } from "../machines/stop.ts";
import type { AgentResult } from "../ports/agent.ts";
import type { Prompt } from "../ports/runner.ts";
import { readAnswer } from "./planner-answer.ts";
import type { Planner } from "./planner.ts";

export interface Inquiry<Result> {
  /** `rejection` is empty at first. */
  prompt(rejection: string): Prompt;
  /** Throws a `PlanError` that says what is wrong with the answer. */
  accept(answer: object): Result;
}

export type Asked<Result> =
  | { kind: "answered"; result: Result }
  | { kind: "questions"; questions: string[] }
  | { kind: "failed"; problem: string }
  | { kind: "interrupted" };

const mostTries = 3;

/** Asks until an answer is valid. What was wrong with one goes to the next try. */
export async function ask<Result>(
  planner: Planner,
  inquiry: Inquiry<Result>,
): Promise<Asked<Result>> {
  let rejection = "";
  for (let tryNumber = 1; ; tryNumber++) {
    const question = inquiry.prompt(rejection);
    const called = await planner.consult(question, tryNumber);
    if (called.ending.kind === "interrupted") return { kind: "interrupted" };
    try {
      const answer = readAnswer(messageOf(called), question.prompt);
      return answer.kind === "json"
        ? { kind: "answered", result: inquiry.accept(answer.value) }
        : answer;
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      if (tryNumber === mostTries) return { kind: "failed", problem: error.message };
      planner.onRejected?.(error.message);
      const earlier = called.message.trim() && `It was:\n\n${called.message}`;
      rejection = [error.message, error.cure, earlier].filter(Boolean).join("\n\n");
    }
  }
}

function messageOf({ ending, message }: AgentResult): string {
  const stop = stopForEnding(ending);
  if (stop) {
    const kind = stop.reason === "sign-in" ? "sign-in" : "environment";
    throw new PawlError(kind, stop.message ?? stop.reason, stop.cure ?? "");
  }
  if (ending.kind === "budget") throw new PlanError("The agent reached its spending limit.", "");
  if (ending.kind === "failed") throw new PlanError(`The agent failed: ${ending.reason}`, "");
  if (ending.kind === "time-box" || ending.kind === "idle")
    throw new PlanError(describeFailure({ kind: ending.kind }), "Read less, and answer sooner.");
  return message;
}
