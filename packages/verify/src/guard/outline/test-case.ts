/** What the guard needs to know of one file. */
export interface Outline {
  tests: TestCase[];
  /** In the whole file, its helpers included. */
  assertions: Assertion[];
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
  /** Its code, as it is written. */
  body: string;
  assertions: Assertion[];
}

/** Whether an assertion can catch a wrong result, and if not, why. */
export type Assertion =
  | "sound"
  | "only truth"
  | "after a return"
  | "swallowed"
  | "conditional"
  | "trivial";

export type Mark = "skip" | "todo" | "only" | "conditional skip" | "expected failure";

export function occurrences(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

export function marksIn(text: string, patterns: [Mark, RegExp][]): Mark[] {
  return patterns.filter(([, pattern]) => pattern.test(text)).map(([mark]) => mark);
}
