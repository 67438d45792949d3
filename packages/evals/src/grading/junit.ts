import { XMLParser } from "fast-xml-parser";
import type { Count } from "./count.ts";

/** It must start a line, so that XML which TAP quotes in an indented block does not match. */
const REPORT = /^(?:<\?xml[^>]*>\s*)?(<testsuites?[\s>].*<\/testsuites?>)/ms;

const parser = new XMLParser({ processEntities: false, isArray: () => true });

/** Counts the test cases, not what the suites claim. Null if the text holds no whole report. */
export function countJunit(text: string): Count | null {
  const [, xml] = REPORT.exec(text) ?? [];
  if (xml === undefined) return null;
  try {
    const cases = casesIn(parser.parse(xml)).filter((each) => !has(each, "skipped"));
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
