import { survey } from "../markdown/account/survey.ts";
import { parseDocument } from "../markdown/document.ts";

/** Whether a text lists tasks of its own. Boxes and phases may be one task's steps. */
export function listsTasks(text: string): boolean {
  return survey(parseDocument(text)).candidates.some(
    ({ name, spans, unfit }) =>
      name !== "checklist" && name !== "phases" && unfit === undefined && spans.length > 1,
  );
}
