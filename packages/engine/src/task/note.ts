import { plainText } from "@pawl/process/text";
import { clip, oneLine, shortList } from "../text.ts";
import type { Work } from "./events.ts";
import { describeFailure, evidenceOf, type Failure } from "./failure.ts";

export const noteLimit = 2000;

const advice: Partial<Record<Failure["kind"], string>> = {
  "no-change":
    "Saying that the task is done, or marking it in the plan, completes nothing. Change the " +
    "files, or end with the NOCHANGE tag if the task only checks something.",
  "time-box": "Take a more direct route, and start nothing that does not end by itself.",
  idle: "Start nothing that waits for input or does not end by itself.",
  conflict: "Make the change again on the files as they are now.",
  edited: "Run that command yourself, so that its output is part of your change.",
};

/** All that the next attempt learns of this one. The evidence gets whatever room is left. */
export function writeNote(attempt: number, work: Work, failure: Failure): string {
  const { command, lines } = evidenceOf(failure);
  const head = [
    `Attempt ${attempt} failed. ${oneLine(describeFailure(failure), 200)}`,
    work.summary && `The agent said: ${clip(work.summary, 300)}`,
    work.change && `Changed: ${clip(shortList(work.change.files, 8), 250)}`,
    work.ending.kind !== "finished" &&
      work.lastActions.length > 0 &&
      `Last actions: ${oneLine(work.lastActions.slice(-3).join("; "), 300)}`,
  ];
  const foot = [
    advice[failure.kind],
    command !== null && `Rerun: ${clip(plainText(command), 400)}`,
  ];

  const label = "What broke:\n";
  const room = noteLimit - join([...head, ...foot]).length - label.length - 1;
  const evidence = plainText(lines).trimEnd();
  return join([...head, evidence && label + clip(evidence, room), ...foot]);
}

function join(lines: (string | false | null | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}
