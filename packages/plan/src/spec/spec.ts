import { decodeText } from "@pawl/process/text";
import { readChecks, readCodemod } from "../commands/checks.ts";
import { PlanError } from "../error.ts";
import { MARK_KEYS } from "../fields/done-mark.ts";
import { Fields, isMap } from "../fields/fields.ts";
import { readLinks } from "../fields/links.ts";
import { entriesAsProse } from "../fields/prose.ts";
import { readWording, type Wording } from "../fields/wording.ts";
import type { Warn } from "../reading.ts";
import { parse } from "../syntax/parse.ts";
import { normalize, quote } from "../text.ts";
import { readMarkdownSpec } from "./markdown-spec.ts";

/** What a task's own file adds to its entry in the index. */
export interface Spec extends Wording {
  details: string;
  needs: string[];
  verify: string[];
  codemod?: string;
}

const EMPTY: Spec = {
  title: "",
  description: "",
  acceptanceCriteria: [],
  details: "",
  needs: [],
  verify: [],
};

/** Agents edit specs during a run, so a broken one is passed on as text and does not stop it. */
export function readSpecFile(
  path: string,
  bytes: Uint8Array,
  ids: ReadonlySet<string>,
  remark: Warn,
): Spec {
  const text = decodeText(bytes, normalize(path, 200)).replace(/\r\n?/g, "\n");
  try {
    const isStructured = /\.(?:jsonc?|ya?ml)$/i.test(path) || /^\s*\{\s*"/.test(text);
    if (!isStructured) return { ...EMPTY, ...readMarkdownSpec(text, ids) };
    return readStructuredSpec(text, remark);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const cause = error.message.replace(/^The plan/, "It");
    remark(
      `the spec file ${quote(path)} is only text for the agent, and its dependencies are not read. ${cause}`,
    );
    return { ...EMPTY, description: text.trim() };
  }
}

function readStructuredSpec(text: string, remark: Warn): Spec {
  const { root } = parse(text);
  if (!isMap(root)) return { ...EMPTY, description: text.trim() };
  const fields = new Fields(root, "It", text);
  const wording = readWording(fields);
  const { needs } = readLinks(fields);
  const { commands, prose } = readChecks(fields, false, remark);
  // The task's entry in the index decides these, so the spec's values are dropped.
  for (const key of ["id", "category", "priority", ...MARK_KEYS]) fields.take(key);
  const details = [entriesAsProse(fields.unread()), prose].filter(Boolean).join("\n");
  return { ...wording, details, needs, verify: commands, ...readCodemod(fields, false, remark) };
}
