import type { Step } from "./steps.ts";

/** A tool that can be called without a script. Formatters are left out, since the base may not be formatted. */
export interface DirectTool {
  step: Step;
  /** Null for what comes with Node. */
  dependency: string | null;
  /** Matches a script that calls the tool. */
  mention: RegExp;
  /** The name of its configuration file. */
  configuration?: RegExp;
  /** The command for a project that has the configuration file but no script. */
  call: string;
  /** Turns a script's call into one that neither fixes nor watches. */
  toCheck: (call: string) => string;
}

export const BIOME_CONFIGURATION = /^\.?biome\.jsonc?$/;
export const PLAYWRIGHT_CONFIGURATION = /^playwright\.config\.[cm]?[jt]s$/;

export const DIRECT_TOOLS: DirectTool[] = [
  {
    step: "lint",
    dependency: "oxlint",
    mention: /\boxlint(?= |$)/,
    configuration: /^(?:\.oxlintrc\.jsonc?|oxlint\.config\.ts)$/,
    call: "oxlint",
    toCheck: (call) => without(call, "--fix(?:-suggestions|-dangerously)?"),
  },
  {
    step: "lint",
    dependency: "@biomejs/biome",
    mention: /\bbiome (?:lint|check|ci)\b/,
    configuration: BIOME_CONFIGURATION,
    call: "biome lint .",
    toCheck: (call) =>
      without(call, "--(?:write|fix|unsafe|apply|apply-unsafe|[a-z-]+-enabled)").replace(
        /^biome \w+/,
        "biome lint",
      ),
  },
  {
    step: "lint",
    dependency: "eslint",
    mention: /\beslint(?= |$)/,
    // With the older .eslintrc, the files to lint are known only to a script.
    configuration: /^eslint\.config\.[cm]?[jt]s$/,
    call: "eslint .",
    toCheck: (call) => without(call, "--fix-type[ =]\\S+|--fix"),
  },
  {
    step: "types",
    dependency: "typescript",
    mention: /(?<![\w-])tsc(?= |$)(?!.* (?:-b|--build)\b)/,
    configuration: /^tsconfig\.json$/,
    call: "tsc --noEmit",
    toCheck: (call) =>
      `${without(call, "--watch|-w|--preserveWatchOutput|--noEmit|--build|-b(?= -|$)")} --noEmit`,
  },
  {
    step: "test",
    dependency: "vitest",
    mention: /\bvitest(?= |$)/,
    configuration: /^vitest\.config\.[cm]?[jt]s$/,
    call: "vitest run --passWithNoTests",
    toCheck: (call) =>
      without(call, "--watch|-w|--ui|--open|--update|-u").replace(
        /^vitest(?: (?:watch|dev|run)(?= |$))?/,
        "vitest run",
      ),
  },
  {
    step: "test",
    dependency: "jest",
    mention: /(?<![\w-])jest(?= |$)/,
    configuration: /^jest\.config\.(?:[cm]?[jt]s|json)$/,
    call: "jest --passWithNoTests",
    toCheck: (call) => without(call, "--watch|--watchAll|--updateSnapshot|-u"),
  },
  {
    step: "test",
    dependency: null,
    mention: /\bnode(?: \S+)* --test(?= |$)/,
    call: "node --test",
    toCheck: (call) => without(call, "--watch|--test-update-snapshots"),
  },
  {
    step: "e2e",
    dependency: "@playwright/test",
    mention: /\bplaywright test\b/,
    configuration: PLAYWRIGHT_CONFIGURATION,
    call: "playwright test --pass-with-no-tests",
    toCheck: (call) =>
      without(call, "--ui|--headed|--debug|(?:--update-snapshots|-u)(?: (?:all|changed|missing))?"),
  },
];

function without(call: string, flags: string): string {
  return call.replace(new RegExp(` +(?:${flags})(?:=\\S+)?(?= |$)`, "g"), "");
}
