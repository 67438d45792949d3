import { posix } from "node:path";
import type { Diagnostic } from "@pawl/engine/ports";
import { problemOf } from "../blocks.ts";
import { MAX_DIAGNOSTICS, type Parser, type Tool } from "../parser.ts";
import { onFiles } from "../selection.ts";

const LISTS_FILES = /\bprettier\b[^;&|]* (?:-l|--list-different)\b/;
/** How npm, pnpm, yarn and bun show the script that they run. */
const SCRIPT_ECHO = /^[>$] /;
const CHECKING = /^Checking formatting\.\.\.$|^\[warn\] Code style issues found/;
const COMPLAINT = /^\[warn\] (?!Code style issues|Ignored unknown option|.* is deprecated)(.+)$/;
const ERROR = /^\[error\] (?![> ]*\d* *\|)(?:(.+?): (?=\w*Error\b))?(.+)$/;
const PATH = /^[^\s:[]+(?: [^\s:]+){0,3}\.\w+$/;

export const prettier: Tool = {
  name: "prettier",
  parser,
  joinsStreams: true,
  rerun: (problems, call) => onFiles(`${call.start("npx", "--config")} --check`, problems),
};

/** One `format` diagnostic for each file that `--check` or `--list-different` names. */
function parser(command: string): Parser {
  const found = new Map<string, Diagnostic>();
  const listed = new Set<string>();
  let lists = LISTS_FILES.test(command);
  let checks = false;

  return {
    add(line) {
      if (SCRIPT_ECHO.test(line)) lists ||= LISTS_FILES.test(line);
      else if (CHECKING.test(line)) checks = true;
      else if (found.size + listed.size >= MAX_DIAGNOSTICS) return;
      else if (lists && PATH.test(line)) listed.add(line);
      else {
        const diagnostic = diagnosticIn(line);
        if (diagnostic !== null) found.set(line, diagnostic);
      }
    },
    finish: () => ({
      problems: checks || lists ? [...found.values(), ...[...listed].map(unformatted)] : [],
    }),
  };
}

function diagnosticIn(line: string): Diagnostic | null {
  const [, complaint] = COMPLAINT.exec(line) ?? [];
  if (complaint !== undefined) return unformatted(complaint);
  // Errors are reported too. Otherwise a complaint about Pawl's own files could seem to be the only problem.
  const [, file, message] = ERROR.exec(line) ?? [];
  if (message === undefined) return null;
  return problemOf({ file, line: /\((\d+):\d+\)$/.exec(message)?.[1], message });
}

function unformatted(file: string): Diagnostic {
  const message = "Not formatted as Prettier would";
  return problemOf({ file: posix.normalize(file), rule: "format", message });
}
