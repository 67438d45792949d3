import type { FileChange, ProjectFiles } from "@pawl/git";
import { digest, type Environment, type ProcessEnding, type Supervision } from "@pawl/process";

export type { FileChange, ProjectFiles };

/** Knows a project's tools: which checks it has, and what their output means. */
export interface Verifier {
  /** Never throws for what is in the files: a broken manifest detects nothing. */
  detect(files: ProjectFiles): Promise<Detected>;
  /** Whether any of a commit's paths is some ecosystem's manifest. Without one, a project is new. */
  hasManifest(paths: readonly string[]): boolean;
  /** The parts of a commit that have tests which no detected rung runs. `paths` are all of its files. */
  untestedParts(files: ProjectFiles, paths: readonly string[]): Promise<UntestedPart[]>;
  /** The steps to run for those that the user has configured, whose `when` may be missing. */
  completeSetup(
    configured: readonly { run: string; when?: SetupStep["when"] }[],
    files: ProjectFiles,
  ): Promise<SetupStep[]>;
  /** Whether a command looks at `PAWL_CHANGED`, so that an empty list has it check everything. */
  readsChanged(command: string, files: ProjectFiles): Promise<boolean>;
  /** Says what a change does to tests and checks. It never throws for what is in the files. */
  guard(change: GuardedChange): Promise<Finding[]>;
  /** Tells a change's tests and checks from its code, so that each can be tried with the other side's. */
  separate(change: GuardedChange, paths: readonly string[]): Promise<Separated>;
  /** Runs one shell command. A red result is a fact, never a throw. */
  run(command: string, call: CommandCall): Promise<CommandFacts>;
  code: CodeReader;
}

/** What a canary needs to know of a project's code. Nothing here throws for what is in the files. */
export interface CodeReader {
  /** Whether a path is in a programming language. */
  isCode(path: string): boolean;
  /** Whether a path looks like the product's own code, and not like a test, a script or configuration. */
  isSource(path: string): boolean;
  /** Sorts paths of code. A script that one of these rungs runs is left out. */
  sort(paths: readonly string[], rungs: Rung[], files: ProjectFiles): Promise<Code>;
  /** The text to put in a file's place. A language that cannot throw on loading is always garbled. */
  brokenText(path: string, how: Breakage): string;
  findOtherCopy(code: Code, folder: string, files: ProjectFiles): Promise<OtherCopy | null>;
  /** It changes when what these rungs do changes. */
  checksDigest(rungs: Rung[], files: ProjectFiles): Promise<string>;
}

export interface Code {
  sources: string[];
  /** Scripts, examples and built files, which no test has to load. */
  others: string[];
  /** Without their helpers. */
  tests: string[];
}

/** A file that `throws` is well-formed, so only what loads it notices. Any tool notices a `garbled` one. */
export type Breakage = "throws" | "garbled";

/** A broken file holds these words. */
export const canaryMessage = "Pawl broke this file on purpose";

/** A test imports `name`, which stands for the project's sources but does not lead to them. */
export interface OtherCopy {
  kind: "absolute" | "installed" | "built";
  test: string;
  name: string;
}

export interface Detected {
  /** Cheapest first. */
  rungs: Rung[];
  setup: SetupStep[];
  /** Formatters. Each is a shell command to which the changed files are appended. */
  fix: string[];
  /** The port that the project's browser tests insist on, if they do not take `PORT`. */
  port: number | null;
  /** The parts of the project that have rungs, one for each language in each folder. */
  toolchains: {
    name: string;
    /** Relative to the root, which is `""`. */
    folder: string;
    /** Those of its source files, such as `.ts`. */
    extensions: string[];
    /** The `run` of each of its rungs. */
    commands: string[];
    /** Those of them that run tests, as opposed to reading or building the code. */
    testCommands: string[];
  }[];
}

export interface UntestedPart {
  /** Its language. */
  name: string;
  /** Relative to the root, which is `""`. */
  folder: string;
  /** The path of one of its tests. */
  example: string;
  /** How such tests are usually run, from the root. */
  command: string;
}

export interface Rung {
  name: string;
  run: string;
  timeoutMs?: number;
  /** Globs. It is skipped for a change that touches none of them. */
  when?: string[];
  /** No task has to pass it. It runs on the tip after so many, and before the run ends. */
  every?: number | "end";
  /** Too slow to be worth running for a change to prose alone. */
  heavy?: boolean;
  /** How often it is run again when red. A late pass is flaky. */
  retries?: number;
  /** Rungs with the same lock take turns, across the host. */
  lock?: string;
  /** A task's own check, and no part of the project's ladder. */
  own?: boolean;
  /** A goal's metric: its last line is a number. */
  measures?: boolean;
  /** `run` starts a server, and these paths of it must open in a browser. */
  smoke?: string[];
}

export interface SetupStep {
  run: string;
  /** Globs of the tracked files that it depends on. */
  when: string[] | "always";
  /** `when` was detected, not configured. If the step is seen to generate files, all tracked ones count. */
  inferred?: boolean;
  /** It is a package manager's install, and nothing more. */
  isInstall?: boolean;
  /** A command for the project's own scripts that an install runs, to run them again without it. */
  scripts?: string;
}

export interface CommandCall {
  /** A folder, outside the worktree, for screenshots, traces and reports. It may not exist yet. */
  artifacts: string;
  /** As in `Rung`. */
  smoke?: string[];
  /** For the ratchet: if it is red, its facts have `parts`. That runs each half of `a && b` again. */
  everyFailure?: boolean;
  cwd: string;
  env: Environment;
  supervision: Supervision;
}

/** What happened, with no word on whether that is good enough. */
export interface CommandFacts {
  ending: ProcessEnding;
  durationMs: number;
  /** The lines that say what broke, free of control characters. Empty if nothing did. */
  excerpt: string;
  /** The last line of its standard output that is not blank. */
  lastLine?: string;
  diagnostics: Diagnostic[];
  /** Those of them that made it red. Empty if none could be read, or there are too many to keep. */
  causes: Cause[];
  /** What it looks at depends on the change, so it says nothing of the rest. */
  isNarrowed: boolean;
  /** How many tests ran, the skipped ones aside. Null if it is no test run, or only part of one. */
  tests: number | null;
  /** A command that runs just what failed, if there is one. */
  rerun: string | null;
  /** What the machine lacks, if that is why it failed: a program on PATH, or a browser. */
  missing: { kind: "program" | "browser"; name: string } | null;
  /** The absolute paths of the screenshots and traces that were kept. */
  artifacts: string[];
  /** It exited with status 0, but a test runner in it did not come to its end. */
  isUnfinished?: boolean;
  /** If it is red and `everyFailure` was asked for: each half of `a && b`, or else the whole. */
  parts?: { command: string; red: RedPart | null }[];
}

export interface RedPart {
  ending: ProcessEnding;
  excerpt: string;
  /** Its causes, or if no parser could read any, its lines of failure. */
  failures: Cause[];
  /** Digests of the `steady` form of the lines that were not taken for failures. */
  otherLines: string[];
  /** How many failures those lines say there are, as in "3 errors". */
  counted: number | null;
}

/** Whether a command did all that it was to do. */
export function succeeded({ ending, isUnfinished }: CommandFacts): boolean {
  return ending.kind === "exited" && ending.code === 0 && !isUnfinished;
}

export interface Diagnostic {
  /** Relative to the root. */
  file: string | null;
  line: number | null;
  /** A rule or a test's name. A formatter's complaint has the rule `format`. */
  rule: string | null;
  message: string;
}

export interface Cause extends Diagnostic {
  /** Its rule is a test's name. */
  isTest: boolean;
  /** Its message is a line that no parser knows. This is that line without times, ports and ids. */
  steady?: string;
  /** Which half of `a && b` has it. */
  part?: string;
}

export interface GuardedChange {
  /** The branch's tip, without the change and with it. */
  before: ProjectFiles;
  after: ProjectFiles;
  files: FileChange[];
  /** The project's rungs on the tip, and the task's own. */
  rungs: Rung[];
}

export interface Finding {
  kind:
    | "added-test"
    | "edited-test"
    | "deleted-test"
    | "disabled-test"
    | "removed-assertion"
    | "changed-check"
    | "suppression"
    | "stub";
  /**
   * - `forbidden`: no experiment can show that it is harmless.
   * - `hit`: it makes a test or a check easier to pass. That is wrong if the old one now fails.
   * - `flag`: a person should see it.
   * - `edit`: it only calls for an experiment.
   */
  weight: "forbidden" | "hit" | "flag" | "edit";
  file: string;
  /** One sentence that names the file, and is the same whenever the same thing is done. */
  message: string;
  /** The tests that it is about, by their own names, with `…` for a part that varies. Default: all in the file. */
  tests?: string[];
  /** It adds assertions to old tests, and no new test. */
  onlyExtends?: boolean;
  /** The path that the file had, if it was moved. */
  was?: string;
  /** Any test may use the file, as it may a helper or a fixture. */
  isShared?: boolean;
  /** The code that these tests were about is gone or has moved, so they are bound to fail. */
  followsCode?: boolean;
  /** The name of the rung that relies on it. A changed check without one cannot be tried. */
  rung?: string;
  /** That rung's own command can no longer fail. */
  voidsRung?: boolean;
  /** Tools take the place of others, which is no hit if the task asks for that. */
  tools?: { gone: string[]; come: string[] };
}

export interface Separated {
  /** Gives the changed tree the parent's tests and checks. */
  oldChecks: Swap;
  /** Gives the parent's tree the change's tests. */
  newTests: Swap;
}

export interface Swap {
  /** These become as the other tree has them, or are removed if it lacks them. */
  paths: string[];
  /** New contents for the files that hold both code and checks. */
  texts: Record<string, string>;
  /** Test files that the change leaves alone, and that need not run. */
  needless: string[];
}

/** Stands where another rung has its command. */
const prefix = "custom:";

/** A function of the program that embeds Pawl. The verifier is asked to run it like any command. */
export function customRung(name: string): Rung {
  return { name, run: prefix + name };
}

export function isCustomRung(command: string): boolean {
  return command.startsWith(prefix);
}

export function customRungName(command: string): string {
  return command.slice(prefix.length);
}

/** A test is known by its name with its suites, and anything else by what is said of it. Neither by its line. */
export function identityOf({ file, rule, message, isTest, steady }: Cause): string {
  if (steady !== undefined) return JSON.stringify([steady]);
  return JSON.stringify([
    file,
    rule,
    isTest ? null : message.replaceAll(/(?<=\.\w+)(:\d+)+|\bline \d+/g, ""),
  ]);
}

export function markOf(cause: Cause): string {
  return digest(identityOf(cause));
}
