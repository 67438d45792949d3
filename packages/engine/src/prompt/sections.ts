import type { PlanTask } from "@pawl/plan";
import Mustache from "mustache";
import { isCustomRung } from "../ports/custom-rung.ts";
import type { Rung } from "../ports/verifier.ts";
import { clip } from "../text.ts";
import type { Guidance } from "./guidance.ts";

/** A goal or a spec goes into the prompt whole. */
export const longestProse = 200_000;

/** A prompt is plain text, so nothing is escaped. */
export function render(template: string, view: object): string {
  return Mustache.render(template, view, {}, { escape: String });
}

export function describeTask({
  title,
  description,
  acceptanceCriteria,
  details,
  files,
}: PlanTask): string {
  const list = (heading: string, items: readonly string[] = []): string =>
    items.length > 0 ? [heading, ...items.map((item) => `- ${item}`)].join("\n") : "";
  return [
    description === title ? "" : description,
    list("It is done when:", acceptanceCriteria),
    list("Likely files:", files),
    details,
  ]
    .filter((part) => part.trim() !== "")
    .join("\n\n");
}

export function describeGuidance(files: readonly Guidance[]): string {
  return files
    .map(({ path, text }) => `<file path=${JSON.stringify(path)}>\n${text.trim()}\n</file>`)
    .join("\n\n");
}

export function describeLadder(rungs: readonly Rung[]): string {
  const how = (run: string): string =>
    isCustomRung(run) ? "a check inside Pawl, which you cannot run yourself" : `\`${run}\``;
  return clip(rungs.map(({ name, run }) => `- ${name}: ${how(run)}`).join("\n"), 4000);
}
