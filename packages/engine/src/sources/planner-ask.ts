import { PawlError } from "@pawl/errors";
import { PlanError } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { describeFailure } from "../machines/failure.ts";
import { stopForEnding } from "../machines/stop.ts";
import type { AgentResult } from "../ports/agent.ts";
import type { Prompt } from "../ports/runner.ts";
import { readReport } from "../prompt/tag.ts";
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

export type Answer = { kind: "json"; value: object } | { kind: "questions"; questions: string[] };

/** What a planning agent's final message holds. Throws a `PlanError` if it is neither. */
function readAnswer(message: string, prompt: string): Answer {
  const { tag } = readReport(message, prompt);
  if (tag?.kind === "decide" || tag?.kind === "blocked")
    return { kind: "questions", questions: [tag.text] };

  const value = lastJson(message);
  const { questions, tasks, order } = value as Record<string, unknown>;
  const asked = [questions ?? []]
    .flat()
    .map((each: unknown) => (Object(each) as { question?: unknown }).question ?? each)
    .filter((each) => typeof each === "string");
  const answered = [tasks, order].some((list) => Array.isArray(list) && list.length > 0);
  return asked.length > 0 && !answered
    ? { kind: "questions", questions: asked.map((question) => oneLine(question, 1000)) }
    : { kind: "json", value };
}

/** The last fenced block, or else the outermost braces or brackets. */
function lastJson(message: string): object {
  const fenced = [...message.matchAll(/^ *```\w*\s*\n([^]*?)\n *```\s*$/gm)].map(
    ([, text]) => text,
  );
  const between = (open: string, close: string): string =>
    message.slice(message.indexOf(open), message.lastIndexOf(close) + 1);
  const candidates = [...fenced.reverse(), message, between("{", "}"), between("[", "]")]
    .map((text = "") => text.trim())
    .filter((text) => /^[[{]/.test(text));

  let problem = "The message holds no JSON.";
  for (const [index, text] of candidates.entries()) {
    try {
      return JSON.parse(text) as object;
    } catch (error) {
      if (index === 0) problem = `The JSON is broken: ${oneLine((error as Error).message, 300)}`;
      // A part of a broken answer must not pass for the whole.
      if (fenced.includes(text)) break;
    }
  }
  throw new PlanError(problem, "End the message with one JSON object in a fenced block.");
}
