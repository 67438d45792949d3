import { blockParser, firstMatch, together, type Found, type Groups } from "../blocks.ts";
import type { Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const DRAWN = /^ {2}([×x⚠!]) (?:([\w-]+\([\w/-]+\)): )?(.+)$/;
/** The format that oxlint uses when it detects a coding agent. */
const ONE_LINE =
  /^(\S+\.(?:[cm]?[jt]sx?|vue|svelte|astro)):(\d+):\d+: (error|warning)(?: ([\w-]+\([\w/-]+\)))?: (.+)$/;

export const oxlint: Tool = {
  name: "oxlint",
  parser: () =>
    together(
      blockParser({ head: DRAWN, end: /^$/, read: readDrawn }),
      blockParser({ head: ONE_LINE, read: readOneLine }),
    ),
  rerun: (problems, call) =>
    onFiles(
      call.start("npx", "-c", "--config", "-D", "--deny", "--type-aware!", "--deny-warnings!"),
      problems,
    ),
};

function readDrawn([mark, rule, message]: Groups, body: string[]): Found | null {
  const [file, line] = firstMatch(body, /^ +[╭,][─-]\[(.+):(\d+):\d+\]$/);
  if (file === undefined) return null;
  return { file, line, rule, message, isWarning: mark === "⚠" || mark === "!" };
}

function readOneLine([file, line, severity, rule, message]: Groups): Found {
  return { file, line, rule, message, isWarning: severity === "warning" };
}
