import { clip, oneLine, shortList } from "@pawl/process";
import type { Checked, ParentFacts } from "../kinds/kind.ts";
import { editsWhatChecks } from "../ladder/experiments.ts";
import {
  isAbout,
  namesTest,
  type Doubt,
  type Failed,
  type Noted,
  type Ruling,
} from "../machines/experiments.ts";
import type { Failure } from "../machines/failure.ts";
import type { Flag } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { Finding } from "../ports/verifier.ts";
import { flagOf, lostTests } from "./guard.ts";

// Reads what the experiments showed of a change's findings. It is pure.

/** One thing about a change, and what becomes of it where no judge says otherwise. */
export interface Point extends Doubt {
  kind: Flag["kind"];
  rejects?: boolean;
  /** A judge is asked about it. */
  isOpen?: boolean;
}

type Facts = Pick<Checked, "task" | "candidate" | "checks" | "experiments">;

export function weigh(facts: Facts, onParent: ParentFacts["tests"]): Point[] {
  const { task, candidate, experiments } = facts;
  const { findings = [], fewerTests: mode } = candidate;
  const failed = experiments.oldChecks ?? [];
  const edits = findings.filter(editsWhatChecks);
  const lost = fewerTests(facts, onParent);
  const isHonest = ({ followsCode, tools }: Noted): boolean =>
    !!followsCode || (!!tools && asksFor(task.spec, tools, lost === null));
  const open = failed.filter((one) => !isExplained(one, edits, isHonest));
  const hidden = new Set<Failed>();

  const points = findings.flatMap((finding): Point[] => {
    const { kind, weight, file, was = file, rung, isWaived } = finding;
    if (weight === "edit") return [];
    const point = { ...flagOf(finding), files: [...new Set([file, was])] };
    if (weight !== "hit" || isHonest(finding)) {
      const isSettled = kind === "suppression" || (kind === "changed-check" && !isHonest(finding));
      return [{ ...point, isOpen: !isWaived && !isSettled }];
    }
    const isUntried = kind === "changed-check" && rung === undefined;
    const its = isUntried ? [] : open.filter((one) => isAbout(finding, one));
    for (const one of its) hidden.add(one);
    const rejects = !isWaived && (isUntried || its.length > 0);
    return [{ ...point, rejects, isOpen: !isWaived, ...shown(its) }];
  });

  const changed = open.filter((one) => !hidden.has(one));
  // If no finding says which tests went, those that now fail may be the ones that are gone.
  const hasLostFailing = lost !== null && !findings.some(losesTests) && changed.length > 0;
  if (lost !== null) {
    const isOpen = mode === "reject" && !edits.some(({ isWaived }) => isWaived);
    const failure = hasLostFailing ? shown(changed) : {};
    const rejects = isOpen && hasLostFailing;
    points.push({ kind: "guard", message: lost, files: [], isOpen, rejects, ...failure });
  }
  if (!hasLostFailing) points.push(...changedExpectations(edits, changed));
  for (const message of experiments.blind ?? [])
    points.push({ kind: "guard", message, files: [], rejects: mode === "reject" });
  const files = findings.flatMap(({ kind, file, onlyExtends }) =>
    kind === "added-test" && !onlyExtends ? file : [],
  );
  if (experiments.newTests === "green" && files.length > 0 && !isToAddTests(task.spec.title)) {
    const message = `The new tests in ${shortList(files, 3)} pass without the change, so they prove nothing about it.`;
    points.push({ kind: "unproven", message, files });
  }
  return points;
}

/** The verdict on a change's points, given what the judge said of the open ones. */
export function verdictOn(points: readonly Point[], ruling: Ruling | null): Failure | Flag[] {
  const against = points.filter(({ rejects, isOpen }) =>
    isOpen && ruling ? !ruling.isApproved : rejects,
  );
  if (against.length > 0) {
    const byJudge = ruling?.isApproved === false;
    const failures = new Set(against.flatMap(({ failure }) => failure ?? []));
    const details = [
      ...(byJudge ? [`The judge says: ${ruling.reason}`] : []),
      ...(failures.size > 0 ? ["The old tests and checks fail on the new code:", ...failures] : []),
    ];
    const hits = against.slice(0, 50).map(({ message }) => message);
    const more = details.length > 0 && { details: clip(details.join("\n"), 4000) };
    return { kind: "guard", hits, waivable: true, ...more, ...(byJudge && { byJudge }) };
  }
  return points.slice(0, 50).map(({ kind, message, files: [file], failure, isOpen }) => ({
    kind,
    ...(kind === "changed-expectation" && { file }),
    message: [
      message,
      failure && `On the new code, the old version fails: ${oneLine(failure, 300)}`,
      isOpen && ruling && `The judge allows it: ${oneLine(ruling.reason, 300)}`,
    ]
      .filter(Boolean)
      .join(" "),
  }));
}

/** Says so if fewer tests ran than on the parent, and the guard cares. */
export function fewerTests(
  { candidate, checks }: Pick<Facts, "candidate" | "checks">,
  onParent: ParentFacts["tests"],
): string | null {
  const projects = checks.filter((_, index) => !candidate.rungs[index]?.own);
  return candidate.fewerTests === "off" ? null : lostTests(projects, onParent);
}

export function losesTests({ kind }: Finding): boolean {
  return kind === "deleted-test" || kind === "disabled-test";
}

/**
 * A test is bound to fail if its subject or its runner is gone. A failure that names no test, such
 * as a file's that cannot be loaded, is only explained if no other edit can be behind it.
 */
function isExplained(
  failed: Failed,
  edits: readonly Noted[],
  isHonest: (edit: Noted) => boolean,
): boolean {
  const about = edits.filter((edit) => isAbout(edit, failed));
  const isSure = (edit: Noted): boolean =>
    !!edit.tools || (!!edit.tests?.length && namesTest(failed, edit));
  return (
    about.some((edit) => isHonest(edit) && isSure(edit)) ||
    (about.length > 0 && about.every(isHonest))
  );
}

/** Each failure goes to the edit that is most likely its cause: its own file's, before a helper's or a check's. */
function changedExpectations(edits: readonly Noted[], failed: readonly Failed[]): Point[] {
  const causes = edits
    .filter(({ kind, followsCode }) => !followsCode && /^edited-test|^changed-check/.test(kind))
    .toSorted((one, other) => reachOf(one) - reachOf(other));
  const causeOf = failed.map(
    (one) => causes.find((edit) => isAbout(edit, one)) ?? causes[0] ?? edits[0],
  );
  return [...new Set(causeOf)].flatMap((cause): Point[] => {
    if (cause === undefined) return [];
    const its = failed.filter((_, index) => causeOf[index] === cause);
    const { message, file, isWaived } = cause;
    return [
      { kind: "changed-expectation", message, files: [file], isOpen: !isWaived, ...shown(its) },
    ];
  });
}

function reachOf({ isShared, rung }: Finding): number {
  return rung !== undefined ? 2 : Number(isShared ?? false);
}

function shown(failed: readonly Failed[]): Pick<Doubt, "failure"> {
  if (failed.length === 0) return {};
  const lines = failed
    .slice(0, 3)
    .map(({ rung, file, test, message }) => `${test ?? file ?? `the ${rung} rung`}: ${message}`);
  const more = failed.length > 3 ? [`… and ${failed.length - 3} more`] : [];
  return { failure: [...lines, ...more].join("\n") };
}

/** It has to name the new tool, or else say that the old one is to go, and then no test may be lost. */
function asksFor(
  { title, description }: TaskSpec,
  { gone, come }: NonNullable<Finding["tools"]>,
  keepsTests: boolean,
): boolean {
  const text = `${title} ${description}`.toLowerCase();
  const words = text
    .replace(/node(?:\.js)?(?:'s)?(?: built-in)?(?: --|:| )test/g, "node:test")
    .split(/[^\w@:-]+|:(?!test)/);
  const names = (tools: string[]): boolean =>
    tools.some((one) => words.includes(one.toLowerCase()));
  const replaces = /\b(?:replac|drop|remov|migrat|switch|swap|away|off)/.test(text);
  return names(come) || (names(gone) && replaces && keepsTests);
}

const toAddTests =
  /^\W*(?:tests?|specs?)\b|\b(?:add|writ|creat|increas|improv|extend|expand|rais|port|migrat|convert|more|missing)\w*(?: (?!\W?(?:with|plus|including) |and (?:its )?(?:tests|specs))\S+){0,3} (?:tests?|specs?|coverage)\b|^\W*(?:\w+ )?tests? (?:for|of)\b|^\W*cover\b/i;

function isToAddTests(title: string): boolean {
  return toAddTests.test(title);
}
