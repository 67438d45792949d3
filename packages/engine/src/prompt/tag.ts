import { clip, oneLine } from "@pawl/process";
import { plainText } from "@pawl/process/text";
import type { Ruling } from "../machines/experiments.ts";
import type { Tag } from "../machines/task-events.ts";

export interface AgentReport {
  tag: Tag | null;
  summary: string;
  learned: string | null;
}

const kinds = { BLOCKED: "blocked", DECIDE: "decide", NOCHANGE: "no-change" } as const;
const closingTag = /^<promise>(BLOCKED|DECIDE|NOCHANGE):(.*)<\/promise>\**$/s;
const completion = /^(<promise>COMPLETE<\/promise>|<complete>ALL_TASKS_DONE<\/complete>)\**$/;
/** What the prompt's own examples hold. */
const placeholders = new Set(["reason", "question", "evidence"]);
const learnedLine = /^[-* ]*learned:\**(.+)$/im;

/** Splits an agent's final message into its tag, its lesson and the rest. */
export function readReport(message: string, prompt: string): AgentReport {
  const text = plainText(message).trimEnd();
  const at = startOfTag(text, prompt);
  const tag = at === null ? null : parseTag(text.slice(at));
  const prose = tag ? text.slice(0, at ?? 0) : text;
  return {
    tag,
    summary: oneLine(prose.replace(learnedLine, ""), 600),
    learned: oneLine(learnedLine.exec(prose)?.[1] ?? "", 400) || null,
  };
}

/** What a reviewer's or a judge's final message ends with, by the same rules as any tag. */
export function readVerdict(message: string, prompt: string): Ruling | null {
  const text = plainText(message).trimEnd();
  const ending = text.slice(startOfTag(text, prompt) ?? text.length);
  const [, word, given = ""] =
    /^<promise>(APPROVE|REJECT)E?D?(?::(.*))?<\/promise>\**$/s.exec(ending) ?? [];
  const reason = given.trim() || text.slice(0, -ending.length).trim().slice(-1500);
  if (word === undefined || placeholders.has(reason)) return null;
  return { isApproved: word === "APPROVE", reason: clip(reason, 2000) };
}

function startOfTag(text: string, prompt: string): number | null {
  const at = Math.max(text.lastIndexOf("<promise>"), text.lastIndexOf("<complete>"));
  return at >= 0 && !isQuoted(text.slice(0, at)) && !isEchoed(text, at, prompt) ? at : null;
}

function parseTag(ending: string): Tag | null {
  if (completion.test(ending)) return { kind: "complete", text: "" };
  const [, name, payload = ""] = closingTag.exec(ending) ?? [];
  const text = oneLine(payload, 2000);
  if (name === undefined || placeholders.has(text) || payload.includes("</promise>")) return null;
  if (text === "" && name === "NOCHANGE") return null;
  return { kind: kinds[name as keyof typeof kinds], text: text || "The agent gave no reason." };
}

function isQuoted(before: string): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const inFence = (before.match(/^\s*(```|~~~)/gm) ?? []).length % 2 === 1;
  return inFence || /^\s*>/.test(line) || /(^|\s)["'`“‘]$/.test(line);
}

/** Whether the agent only repeats its prompt. A task may name the tag to give, so the words before the tag have to match too. */
function isEchoed(text: string, at: number, prompt: string): boolean {
  const echo = text.slice(Math.max(0, at - 40));
  return text.slice(0, at).trim() !== "" && prompt.includes(echo);
}
