import { inBraces, subjectPlaceholders } from "@pawl/engine/ports";
import { flag, text } from "./values.ts";

const known: readonly string[] = subjectPlaceholders;
const A_TEMPLATE = `one line with no other placeholders than ${known.join(", ")}`;

export const commitKeys = {
  commitSubject: text(A_TEMPLATE)
    .refine(
      (template) =>
        !/[\r\n]/.test(template) &&
        (template.match(inBraces) ?? []).every((name) => known.includes(name)),
      A_TEMPLATE,
    )
    .describe(
      "A template for the subject of each commit, with `{id}`, `{title}`, `{type}` and `{lowerTitle}`. Default: `{id}: {title}`, or Conventional Commits if the project enforces them.",
    ),
  commitHook: flag.meta({
    description: "Whether your `commit-msg` hook has to accept each commit's message.",
    default: true,
  }),
};
