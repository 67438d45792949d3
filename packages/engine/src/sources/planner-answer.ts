import { PlanError } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { readReport } from "../prompt/tag.ts";

export type Answer = { kind: "json"; value: object } | { kind: "questions"; questions: string[] };

/** What a planning agent's final message holds. Throws a `PlanError` if it is neither. */
export function readAnswer(message: string, prompt: string): Answer {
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
