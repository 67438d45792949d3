import type { Environment, ProcessEnding, Supervision } from "@pawl/process";

/** Knows a project's tools: which checks it has, and what their output means. */
export interface Verifier {
  /** Never throws for what is in the files: a broken manifest detects nothing. */
  detect(files: ProjectFiles): Promise<Detected>;
  /** Whether any of a commit's paths is some ecosystem's manifest. Without one, a project is new. */
  hasManifest(paths: readonly string[]): boolean;
  /** Globs of the tracked files that a setup command with no `when` is taken to depend on. */
  inputsOf(command: string): string[];
  /** Runs one shell command. A red result is a fact, never a throw. */
  run(command: string, call: CommandCall): Promise<CommandFacts>;
}

/** One commit's files. Paths are relative to the root, with forward slashes. */
export interface ProjectFiles {
  /** The names in a folder (`""` is the root); empty if there is no such folder. */
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<string | null>;
}

export interface Detected {
  /** Cheapest first. */
  rungs: Rung[];
  setup: SetupStep[];
}

export interface Rung {
  name: string;
  run: string;
  timeoutMs?: number;
}

export interface SetupStep {
  run: string;
  /** Globs of the tracked files that it depends on. */
  when: string[] | "always";
}

export interface CommandCall {
  cwd: string;
  env: Environment;
  supervision: Supervision;
}

/** What happened, with no word on whether that is good enough. */
export interface CommandFacts {
  ending: ProcessEnding;
  durationMs: number;
  /** The lines that say what broke, free of control characters. Empty after exit status 0. */
  excerpt: string;
  diagnostics: Diagnostic[];
}

export interface Diagnostic {
  /** Relative to the root. */
  file: string | null;
  line: number | null;
  /** A rule or a test's name. A formatter's complaint has the rule `format`. */
  rule: string | null;
  message: string;
}
