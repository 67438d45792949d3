/** What the guard needs to know of one file. */
export interface Outline {
  tests: TestCase[];
  /** In the whole file, its helpers included. */
  assertions: number;
  /** Whether it checks things, or has another file declare tests, just by being run. */
  actsOnLoad: boolean;
  /** How often it says `only`. */
  focuses: number;
  comments: string;
}

export interface TestCase {
  name: string;
  /** The names of what encloses it. */
  suite: string;
  /** Its own and those of what encloses it. */
  marks: Mark[];
  /** Its code without white space, which identifies it after a rename. */
  body: string;
  assertions: number;
}

export type Mark = "skip" | "todo" | "only" | "conditional skip" | "expected failure";

export function fingerprint(code: string): string {
  return code.replace(/\s+/g, "");
}

export function occurrences(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

export function marksIn(text: string, patterns: [Mark, RegExp][]): Mark[] {
  return patterns.filter(([, pattern]) => pattern.test(text)).map(([mark]) => mark);
}
