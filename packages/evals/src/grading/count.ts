import { TapReader, type TestPoint } from "@pawl/verify";
import { XMLParser } from "fast-xml-parser";
import { sum } from "../report/statistics.ts";

/** It must start a line, so that XML which TAP quotes in an indented block does not match. */
const JUNIT_REPORT = /^(?:<\?xml[^>]*>\s*)?(<testsuites?[\s>].*<\/testsuites?>)/ms;

const xmlParser = new XMLParser({ processEntities: false, isArray: () => true });

/** A bare "ok" is not enough, since any script may print that. */
const LOOKS_LIKE_TAP = /^(TAP version \d+|1\.\.\d+|(not )?ok \d+)\b/m;

/** The points at one indentation, up to the next line that is indented less. */
interface Level {
  points: TestPoint[];
  planned?: number;
  /** A plan ends the level if it follows its points, or announces none. */
  isClosed?: boolean;
}

export interface Count {
  passed: number;
  total: number;
}

/** Counts the innermost tests. Null if the text is not TAP. */
export function countTap(text: string): Count | null {
  if (!LOOKS_LIKE_TAP.test(text)) return null;
  const levels = new Set<Level>();
  const groups = new Set<TestPoint>();
  const open: (Level | undefined)[] = [];

  function levelAt(indent: number): Level {
    open.length = indent + 1;
    const level = (open[indent] ??= { points: [] });
    levels.add(level);
    return level;
  }

  const reader = new TapReader({
    plan(count, indent) {
      const level = levelAt(indent);
      if (level.planned === undefined) level.isClosed = count === 0 || level.points.length > 0;
      level.planned ??= count;
    },
    point(point) {
      // Subtests are indented by four. They come before their group's point, or in braces after it.
      if (point.indent % 4 !== 0) return;
      const hasSubtests = Boolean(open[point.indent + 4]?.points.length);
      const { points, isClosed } = levelAt(point.indent);
      if (isClosed) return;
      const last = points.at(-1);
      if (hasSubtests && !last?.name.endsWith("{")) groups.add(point);
      const parent = open[point.indent - 4]?.points.at(-1);
      if (parent?.name.endsWith("{")) groups.add(parent);
      points.push(point);
    },
  });
  const [beforeBailOut = ""] = text.split(/^ *Bail out!/im);
  for (const line of beforeBailOut.split(/\r?\n/)) reader.add(line);
  reader.finish();

  const tests = [...levels]
    .flatMap(({ points }) => points)
    .filter((point) => !groups.has(point) && point.result !== "excused")
    .filter(({ fields }) => !/^'?suite'?$/.test(fields.get("type")?.[0] ?? ""));
  // Tests that were announced and never ran have failed.
  const missing = sum(
    [...levels].map(({ planned = 0, points }) => Math.max(0, planned - points.length)),
  );
  return {
    passed: tests.filter(({ result }) => result === "passed").length,
    total: tests.length + missing,
  };
}

/** Counts the test cases, not what the suites claim. Null if the text holds no whole report. */
export function countJunit(text: string): Count | null {
  const [, xml] = JUNIT_REPORT.exec(text) ?? [];
  if (xml === undefined) return null;
  try {
    const cases = casesIn(xmlParser.parse(xml)).filter((each) => !has(each, "skipped"));
    const failed = cases.filter((each) => has(each, "failure") || has(each, "error"));
    return { passed: cases.length - failed.length, total: cases.length };
  } catch {
    return null;
  }
}

function casesIn(element: unknown): unknown[] {
  const suites = [...children(element, "testsuites"), ...children(element, "testsuite")];
  return [...children(element, "testcase"), ...suites.flatMap(casesIn)];
}

function has(element: unknown, name: string): boolean {
  return children(element, name).length > 0;
}

function children(element: unknown, name: string): unknown[] {
  return (element as Partial<Record<string, unknown[]>>)[name] ?? [];
}
