import { PlanError } from "../../error.ts";
import { type Document, noTasks } from "../document.ts";
import { ANY_HEADINGS, type Candidate, READINGS } from "./candidate.ts";
import { refusal } from "./refusal.ts";
import type { Survey } from "./survey.ts";
import { weigh, type Weighed } from "./weigh.ts";
import { finishedOn, isCode } from "./whole-file.ts";

/** The reading that accounts for all the work in the file, if nothing there contradicts it. */
export function choose(document: Document, { candidates, signs }: Survey): Weighed {
  if (isCode(document) && !candidates.some(({ isMarked }) => isMarked)) {
    throw new PlanError(
      "The file is no plan: most of its lines are code or settings.",
      "Name a file of tasks, or have `pawl plan FILE` write one from it.",
    );
  }
  if (candidates.every(isLastResort)) {
    throw noTasks(
      document,
      candidates.length > 0 ? "take each heading for a task with --read-as headings, " : "",
    );
  }
  const all = candidates.map((candidate) => weigh(document, candidate, signs));
  const fit = all.filter(
    ({ candidate, left }) => candidate.unfit === undefined && left.length === 0,
  );
  const best = fit.find(({ isWhole }) => isWhole) ?? fit[0];
  const hasOpen = (best ?? all[0])?.candidate.spans.some(({ done }) => !done);
  const finished = hasOpen ? finishedOn(document) : null;
  if (best && finished === null && best.denied.length === 0 && !best.candidate.doubts?.length)
    return best;

  const isOffered = ({ candidate }: Weighed): boolean =>
    !isLastResort(candidate) || (!best && !candidates.some(({ isMarked }) => isMarked));
  throw refusal(
    all.filter(isOffered),
    finished === null
      ? []
      : [
          `Line ${finished + 1} says that the plan is finished, but its tasks are not all marked so.`,
        ],
  );
}

/** The reading of that name, whatever speaks against it. */
export function take(document: Document, { candidates, signs }: Survey, readAs: string): Weighed {
  const candidate = candidates.find(({ name }) => name === readAs);
  if (candidate !== undefined) return weigh(document, candidate, signs);
  const names = candidates.map(({ name }) => name);
  throw new PlanError(
    READINGS.some((name) => name === readAs)
      ? `Read as ${readAs}, the file has no tasks.`
      : `A plan cannot be read as ${JSON.stringify(readAs)}.`,
    names.length > 0
      ? `Give --read-as one of: ${names.join(", ")}.`
      : "Have `pawl plan FILE` convert the file.",
  );
}

function isLastResort({ unfit }: Candidate): boolean {
  return unfit === ANY_HEADINGS;
}
