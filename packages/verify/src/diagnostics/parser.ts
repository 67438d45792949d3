import type { Diagnostic } from "@pawl/engine/ports";
import type { ToolCall } from "../command/tool-call.ts";

/** All that is known of one tool. */
export interface Tool {
  /** The program, and the subcommand if it has several. */
  name: string;
  /** Its problems are failed tests, with their names as the rules. */
  runsTests?: boolean;
  parser(command: string): Parser;
  /** One parser reads stdout and stderr. By default each has its own, since they interleave by chance. */
  joinsStreams?: boolean;
  /** The problems are all of one folder, and their files are relative to it. `scripts` is the text of what ran there. */
  rerun(problems: Problem[], call: ToolCall, scripts: string): string | null;
}

/** Reads one command's output, a plain line at a time, in bounded memory. */
export interface Parser {
  add(line: string): void;
  /** Empty if the output was not its tool's. */
  finish(): Reading;
}

export interface Reading {
  problems: Problem[];
  /** Absent if no tests were reported, null if some ran that cannot be counted. */
  tests?: number | null;
  /** The runner started, and never came to its end. */
  isUnfinished?: boolean;
  /** Files that were counted as one passing test, since they reported none. */
  bareFiles?: string[];
  /** The screenshots and traces that it named. */
  attachments?: string[];
}

/** A diagnostic whose file is still spelt as the tool printed it. */
export interface Problem extends Diagnostic {
  isWarning?: boolean;
  /** What the tool needs, beside the file and the rule, to run it again. */
  target?: string;
  /** The task of a build tool that ran it. */
  task?: string;
  /** If the tool does not name the file: how its path may end, less the extension. */
  stems?: string[];
}

/** Enough for a large migration, whose ratchet has to know each one. */
export const MAX_DIAGNOSTICS = 50_000;

/** Masks a text of a report and makes it plain. */
export type Clean = (text: string) => string;
