import { clip, oneLine } from "@pawl/process";
import { inBraces, type subjectPlaceholders } from "../ports/commit-subject.ts";
import { asConventional } from "./conventional.ts";

/** How a run words its subjects. */
export type Style = { longest: number } & (
  | { kind: "plain" | "conventional" }
  | { kind: "template"; template: string }
);

/** What a subject is made from. */
export interface Heading {
  /** The whole subject in the plain style. */
  plain: string;
  id: string;
  /** False if Pawl made the id up, which then leads no subject. */
  isIdShown: boolean;
  title: string;
  /** Its Conventional Commits type. Null if only the title can tell. */
  type: string | null;
}

/** The title gives way first, so that what a template puts after it stays. */
export function subjectOf(style: Style, heading: Heading, longest: number): string {
  if (style.kind === "plain") return oneLine(heading.plain, longest);
  const title = oneLine(heading.title);
  const { type, marks, description } = asConventional(title, heading.type);
  if (style.kind !== "template") return clip(`${type}${marks}: ${description}`, longest);

  const template = heading.isIdShown ? style.template : style.template.replace(/^\{id\}: /, "");
  const fill = (room: number): string => {
    const values: Record<string, string> = {
      "{id}": oneLine(heading.id),
      "{type}": type,
      "{title}": clip(title, room),
      "{lowerTitle}": clip(description, room),
    } satisfies Record<(typeof subjectPlaceholders)[number], string>;
    return oneLine(template.replace(inBraces, (name) => values[name] ?? name));
  };
  const whole = fill(Infinity);
  if (whole.length <= longest) return whole;
  return clip(fill(Math.max(10, longest - fill(1).length + 1)), longest);
}
