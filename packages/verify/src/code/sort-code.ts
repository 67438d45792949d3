import { posix } from "node:path";
import type { Code, ProjectFiles, Rung } from "@pawl/engine/ports";
import { reachOf } from "../guard/checks/reach.ts";
import { isThirdParty, languageOf, testPathKind } from "../guard/paths.ts";
import { CODE_EXTENSIONS } from "./extensions.ts";

const SHELL = /\.(?:sh|bash)$/;

/** How the languages name their tests that the guard has no outline for. */
const OTHER_TEST =
  /(?:Tests?|IT|Spec)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift)$|[._-](?:test|spec|unittest)\.\w+$|(?:^|\/)test_[^/]*$/;
const AMONG_TESTS =
  /(?:^|\/)(?:_*(?:tests?|specs?|mocks?|e2e|cypress|test[-_]?(?:utils?|helpers?|support|fixtures))_*(?:\/|\.\w+$)|[^/]+\.\w*tests?\/|(?:conftest|setup[-_.]?tests?|(?:test|jest|vitest|global)[-_.]?(?:setup|teardown))\.\w+$)/i;
const CONFIGURATION =
  /(?:^|\/)(?:\.|(?:setup|noxfile|manage|gruntfile|gulpfile|hatch_build)\.\w+$|build\.rs$|buildSrc\/)|\.(?:config|conf|workspace)(?:\.\w+)+$|\.d\.[cm]?ts$|\.pyi$/i;
const BUILT = /(?:^|\/)(?:dist|build|out|target|generated|__generated__)\/|\.min\.js$/;
/** A package of that name inside the source folder is the product's own. */
const ASIDE =
  /^(?!(?:.*\/)?(?:src|lib|app)\/)(?:.*\/)?(?:scripts?|tools|ci|docs?|examples?|samples?|demos?|bench|benches|benchmarks?|config)\/|^(?:bench|benchmarks?|examples?)\.\w+$/;

/** Whether a path by itself looks like the product's own code, in any language. */
export function isSource(path: string): boolean {
  return isCode(path) && !SHELL.test(path) && roleOf(path) === "source";
}

export function isCode(path: string): boolean {
  return CODE_EXTENSIONS.includes(posix.extname(path));
}

export async function sortCode(
  paths: readonly string[],
  rungs: Rung[],
  files: ProjectFiles,
): Promise<Code> {
  const checks = (await reachOf(rungs, files)).files;
  const withRole = (role: Role): string[] =>
    paths.filter((path) => roleOf(path) === role && !checks.has(path));
  return { sources: withRole("source"), others: withRole("other"), tests: withRole("test") };
}

/** Null is what a canary never breaks: other people's code, helpers of tests, and configuration. */
type Role = "source" | "other" | "test" | null;

function roleOf(path: string): Role {
  if (isThirdParty(path) || CONFIGURATION.test(path)) return null;
  if (BUILT.test(path) && !/(?:^|\/)src\//.test(posix.dirname(path) + "/")) return "other";
  if (testPathKind(path) !== null || OTHER_TEST.test(path)) return "test";
  // In those other languages, a test need not be named as one.
  if (AMONG_TESTS.test(path)) return languageOf(path) === null ? "test" : null;
  return ASIDE.test(path) ? "other" : "source";
}
