import { describeIgnored } from "@pawl/contents";
import { clip, oneLine, shortList } from "@pawl/process";
import { plainText } from "@pawl/process/text";
import { describeFailure, evidenceOf, type Failure } from "../machines/failure.ts";
import type { Work } from "../machines/task-events.ts";
import { describeRefusals } from "../machines/work.ts";
import { isCustomRung } from "../ports/verifier.ts";

const noteLimit = 2000;
/** The evidence is always given this much room. */
const evidenceFloor = 700;
/** It gets up to this much before "Tried" and "Changed" get any. The reviewer is told that its reason may be this long. */
const evidenceWanted = 1500;

export interface NoteFacts {
  attempt: number;
  work: Work;
  failure: Failure;
  /** The earlier attempt that failed in the same way. */
  repeats: number | null;
  /** A second agent's view of what to do differently. */
  diagnosis: string | null;
  collision?: Collision | null;
  /** The ref that keeps its change. */
  ref?: string | null;
  /** What this kind of task is told in place of the usual advice. */
  advice?: string;
}

/** A change that is sound where it started, and does not go with what has landed since. */
export interface Collision {
  /** None if the branch was moved by a person. */
  landedFirst: { id: string; title: string; commit: string }[];
}

const usualAdvice: Record<Failure["kind"], string> = {
  rung: "Run the command below before you stop, and mend the cause that it shows, not the check.",
  guard:
    "Leave the tests and the checks as they are, and change the code until they pass. If the task cannot be done that way, say so with the BLOCKED tag.",
  codemod: "Do the task yourself. If this happens to every task, the user has to mend the command.",
  agent: "Work in smaller steps, and avoid the last action if it may have caused this.",
  setup: "Keep the manifest and the lockfile in step, and run the command below before you stop.",
  "no-change":
    "Saying that the task is done, or marking it in the plan, completes nothing. Change the files, or end with the NOCHANGE tag if the task only checks something.",
  "time-box": "Take a more direct route, and start nothing that does not end by itself.",
  idle: "Start nothing that waits for input or does not end by itself.",
  review: "The checks passed, but the task was not met. Mend what the reviewer names.",
  metric:
    "Run the command below before you stop. If it shows no gain, try another idea. If none is left, end with the COMPLETE tag.",
  conflict: "Make the change again on the files as they are now.",
  edited: "Run that command yourself, so that its output is part of your change.",
  unfit:
    "Read a secret from where it is kept, and put only a placeholder in a file. Remove or ignore what a tool made. For an ignored source file, narrow the rule or choose another path. If the task needs the change as it is, say so with the BLOCKED tag.",
  refused:
    "If the task needs that file, do not work around the refusal: say so with the BLOCKED tag. Otherwise leave the file alone.",
  uncaptured: "Change only files that the repository itself can commit.",
};

/** All that the next attempt learns of this one: what was tried, what broke, what to do instead. */
export function writeNote(facts: NoteFacts): string {
  const { attempt, work, failure, repeats, diagnosis, collision } = facts;
  const { command, lines } = evidenceOf(failure);
  const { rerun, artifacts = [], alreadyRed } = failure.kind === "rung" ? failure : {};
  const evidence = plainText(lines).trimEnd();
  const label = "What broke:\n";
  let room = noteLimit - (evidence ? label.length + Math.min(evidence.length, evidenceFloor) : 0);
  // The parts are asked for in order of worth, and one that hardly fits is left out.
  const fit = (text: string | null | false | undefined, most: number): string => {
    if (!text || room < Math.min(text.length, 60) + 1) return "";
    const kept = clip(text, Math.min(most, room - 1));
    room -= kept.length + 1;
    return kept;
  };

  const headline = [
    `Attempt ${attempt}${work.by ? `, by a ${work.by},` : ""} failed. ${oneLine(describeFailure(failure), 150)}`,
    alreadyRed && "That rung was failing already, before this task.",
    repeats !== null && `This is a repeat of attempt ${repeats}, so try another approach.`,
  ];
  const narrowest = rerun && rerun.length <= 300 ? rerun : command;
  const head = fit(headline.filter(Boolean).join(" "), 300);
  const collided = fit(collision && describeCollision(collision, facts), 600);
  const shown = fit(!collision && facts.ref && `Its change is kept: git show ${facts.ref}`, 300);
  const hidden = fit(work.ignored && `Not in the change: ${describeIgnored(work.ignored)}`, 750);
  const refused = fit(work.refusals && describeRefusals(work.refusals), 400);
  const again = fit(narrowest && `Rerun: ${plainText(narrowest)}`, 320);
  const instead = fit(`Do differently: ${oneLine(diagnosis ?? adviceFor(facts))}`, 450);
  const kept = oneOfEachKind(artifacts).map(
    (file) => file.length < room - 10 && fit(`See: ${oneLine(file)}`, Infinity),
  );
  const cutOff = work.ending.kind !== "finished" || failure.kind === "guard";
  const last = oneLine(work.lastActions.slice(-3).join("; "));
  // An agent that reports no tools has only its words, which are the summary too.
  const isSummary = work.ending.kind === "finished" && last === work.summary;
  const actions = fit(cutOff && !isSummary && last && `Last actions: ${last}`, 300);
  const extra = Math.min(
    room,
    Math.max(0, Math.min(evidence.length, evidenceWanted) - evidenceFloor),
  );
  room -= extra;
  const tried = fit(work.summary && `Tried: ${work.summary}`, 250);
  const changed = fit(work.change && `Changed: ${shortList(work.change.files, 8)}`, 200);
  const broke =
    evidence && label + clip(evidence, Math.min(evidence.length, evidenceFloor) + extra + room);
  return [
    head,
    collided,
    tried,
    changed,
    shown,
    hidden,
    refused,
    actions,
    broke,
    ...kept,
    instead,
    again,
  ]
    .filter(Boolean)
    .join("\n");
}

function adviceFor({ work, failure, advice }: NoteFacts): string {
  if (failure.kind === "no-change" && work.change)
    return "Finish the work that you are given. If it is whole already, say so.";
  if ("rung" in failure && isCustomRung(failure.command))
    return "Mend the cause that the rung names. You cannot run it yourself.";
  return advice ?? usualAdvice[failure.kind];
}

function describeCollision(
  { landedFirst }: Collision,
  { failure: { kind }, ref }: NoteFacts,
): string {
  const named = landedFirst
    .slice(0, 2)
    .map(
      ({ id, title, commit }) =>
        `${oneLine(id, 60)} (${oneLine(title, 60)}; git show ${commit.slice(0, 12)})`,
    );
  const others = named.join(" and ") || "another commit";
  const how =
    kind === "conflict" ? "It edited the same lines as" : "It passes alone, but not together with";
  return `${how} ${others}, which landed first and must keep working. Its own diff: git show ${ref}`;
}

/** What is left of a note once newer ones need its room. */
export function gistOf(note: string): string {
  return note
    .split("\n")
    .filter((line, index) => index === 0 || /^(Tried|Do differently): /.test(line))
    .map((line) => clip(line, 160))
    .join("\n");
}

/** A screenshot and a trace say enough. */
function oneOfEachKind(files: readonly string[]): string[] {
  const kindOf = (file: string): string => file.slice(file.lastIndexOf("."));
  return files
    .filter((file, index) => files.findIndex((other) => kindOf(other) === kindOf(file)) === index)
    .slice(0, 2);
}
