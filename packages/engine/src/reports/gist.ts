import { oneLine } from "@pawl/process";
import { describeFailure, type Failure } from "../machines/failure.ts";
import type { Blocked } from "../machines/task-events.ts";
import { errorCode, withoutParticulars, wordsOf } from "./particulars.ts";

/** The part of a failure that says what kind of trouble it is. */
export interface Gist {
  /** In Pawl's own words: where it failed. */
  heading: string;
  /** A compiler's code or a linter's rule. It alone tells causes apart, whatever the lines say. */
  rule?: string;
  /** As they were printed. */
  lines: string[];
  /** The line is a command, in which quoted text is no accident. */
  isCommand?: boolean;
}

type Finding = Pick<Gist, "rule" | "lines">;

const longestLine = 300;
const mostLines = 3;

/** `file:line rule: message`, as the verifier words a diagnostic. All but the file may be missing. */
const diagnostic = /^(?:[^\s:][^:]*\.\w+(?::\d+){1,2}(?: (.+?))?|[^\s:]+\.\w+(?: (\S+))?): (\S.*)/;
/** A test's name stands in the same place, but is seldom spelled like this. */
const lintRule = /^@?[a-z]+(?:[-/(]|::)[\w@/:()-]+$/;
const exception = /(?:^|: )((?:[\w.]*(?:Error|Exception))(?: \[\w+\])?: .*)/;
/** The stock words of a comparison. An assertion with a message of its own keeps that. */
const assertion =
  /(?:^|: )(?:AssertionError(?: \[\w+\])?: expected |expect\(|assert(?:ion)? |Assert\.\w|Expected(?: values |: )|Failed asserting |The expression evaluated |should be |got .*, want )/;
const failedAssertion = "An assertion failed.";
/** What a search prints is the project's code, which is different in every file. */
const search = /^[!\s]*(?:git )?(?:[ef]?grep|rg)\s/;
const code = /^(?:\S+\.\w+:)?\d+:(?:\S|\s\s)|[;{]$|^\s*at\s.*\d\)?$/;
/** Pawl's own remarks in an excerpt, a tool's closing count, and what unittest wraps a cause in. */
const remark =
  /ImportError: Failed to import test module|^(?:… and |New failures \(|It counts \d+ failures|(?:Found|✖) \d+ )/;
const alarm = /\b(?:errors?|fail(?:ed|ures?|s)?|fatal|cannot|not found|no such|missing|denied)\b/i;

export function gistOfBlocker({ kind, message }: Blocked): Gist {
  const headings = { "needs-human": "Needs a person", decision: "Needs a decision", exhausted: "" };
  return { heading: headings[kind], lines: [oneLine(message, longestLine)] };
}

export function gistOfFailure(failure: Failure): Gist {
  const heading = describeFailure(failure).replace(/\.$/, "");
  if ("hits" in failure) {
    const hits = failure.hits.map((hit) => ({ lines: [oneLine(hit, longestLine)] }));
    return { heading, lines: [], ...foremost(hits) };
  }
  if (failure.kind === "rung" || failure.kind === "setup") {
    // A task's own checks are numbered only where it has several.
    const name = failure.kind === "rung" ? failure.rung.replace(/^task-\d+$/, "task") : "setup";
    const sentence = heading.replace(/^The task-\d+ /, "The task ");
    // What a command had printed before it was ended says little.
    if (failure.ending.kind !== "exited") return { heading: "", lines: [sentence] };
    const isSearch = search.test(failure.command) && !alarm.test(failure.excerpt);
    const finding = isSearch ? null : findingIn(failure.excerpt);
    if (finding) return { heading: name, ...finding };
    return { heading: sentence, lines: [oneLine(failure.command, longestLine)], isCommand: true };
  }
  return { heading, lines: [], ...("reason" in failure && findingIn(failure.reason)) };
}

function findingIn(output: string): Finding | null {
  const lines = output
    .split("\n")
    .map((line) => line.slice(0, longestLine).trimEnd())
    .filter((line) => !remark.test(line));
  return foremost(lines.flatMap(diagnosticIn)) ?? unlocatedIn(lines);
}

function diagnosticIn(line: string): Finding | never[] {
  const [, located, bare, message] = diagnostic.exec(line) ?? [];
  if (message === undefined || message === "The same") return [];
  const rule = located ?? bare ?? "";
  if (errorCode.test(rule)) return { rule, lines: [message] };
  return thrownIn(message) ?? { ...(lintRule.test(rule) && { rule }), lines: [message] };
}

function thrownIn(line: string): Finding | null {
  if (assertion.test(line)) return { lines: [failedAssertion] };
  const thrown = exception.exec(line)?.[1];
  return thrown === undefined ? null : { lines: [thrown] };
}

/** For output that no parser knows: what was thrown, else all of a short text, else one line of it. */
function unlocatedIn(all: readonly string[]): Finding | null {
  const thrown = all.map((line) => line.trim()).find((line) => exception.test(line));
  if (thrown !== undefined) return thrownIn(thrown);
  const distinct = new Map<string, string>();
  for (const line of all) {
    const words = code.test(line) ? "" : wordsOf(withoutParticulars(line));
    if (words !== "" && !distinct.has(words)) distinct.set(words, line.trim());
  }
  const lines = [...distinct.values()];
  if (lines.length <= mostLines) return lines.length > 0 ? { lines } : null;
  const alarming = lines.find((line) => alarm.test(line));
  return { lines: alarming === undefined ? lines.slice(-1) : [alarming] };
}

/**
 * One of several findings, whatever their order and however often each comes. A group for each mix
 * of them would leave most tasks alone. An assertion comes last, since any other error may cause it.
 */
function foremost(findings: readonly Finding[]): Finding | null {
  if (findings.length <= 1) return findings[0] ?? null;
  const rankOf = ({ rule, lines: [line = ""] }: Finding): string => {
    if (rule !== undefined) return `0 ${rule}`;
    return line === failedAssertion ? "2" : `1 ${wordsOf(withoutParticulars(line))}`;
  };
  const ranked = findings.map((finding) => ({ finding, rank: rankOf(finding) }));
  return (
    ranked.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))[0]?.finding ?? null
  );
}
