import { posix } from "node:path";
import type { ProjectFiles, UntestedPart } from "@pawl/engine/ports";
import { isAmongTests, isAuxiliary, isOwnCode } from "./folder-names.ts";
import { inFolder } from "./in-folder.ts";
import { C, DOTNET, LANGUAGES, type Language } from "./languages.ts";
import { findParts, type Part } from "./parts.ts";
import { runsTests } from "./steps.ts";

/** These need a browser or a deployment, and many projects run them apart. */
const END_TO_END = /(?:^|[/._-])(?:e2e|cypress|playwright|integration)[/._-]/i;
/** A file by a test's name may be a page called "test", or a stub that a framework wrote. */
const DECLARES_TESTS = new Map<string, RegExp>([
  ["JavaScript", /\b(?:test|it|describe|suite|expect)(?:\.\w+)*\(|\bassert\b/],
  ["Python", /^\s*(?:async )?def test/m],
]);
const MOST_READ = 10;

/** The parts of a project that have tests which no detected rung runs. `paths` are all of its files. */
export async function untestedParts(
  files: ProjectFiles,
  paths: readonly string[],
): Promise<UntestedPart[]> {
  const parts = await findParts(files);
  const own = paths.filter((path) => path.split("/").slice(0, -1).every(isOwnCode));
  const untested: UntestedPart[] = [];
  for (const language of LANGUAGES) {
    for (const [project, tests] of testsByProject(own, language)) {
      if (await isRun(project, language, parts)) continue;
      const example = await firstRealTest(tests, language, files);
      const folder = project ?? "";
      if (example === undefined) continue;
      if (!untested.some((part) => part.name === language.name && part.folder === folder))
        untested.push({
          name: language.name,
          folder,
          example,
          command: inFolder(folder, language.usual),
        });
    }
  }
  return untested;
}

/** Each test belongs to the nearest folder with a manifest of its language. */
function testsByProject(paths: string[], language: Language): Map<string | null, string[]> {
  const projects = new Set(
    paths
      .filter((path) => language.manifest.test(posix.basename(path)))
      .map((path) => foldersOf(path)[0] ?? "")
      .filter((folder) => language === DOTNET || !isAmongTests(folder)),
  );
  const found = new Map<string | null, string[]>();
  for (const path of paths.filter((one) => language.test.test(one) && !END_TO_END.test(one))) {
    if (isAuxiliary(posix.dirname(path))) continue;
    const project = foldersOf(path).find((folder) => projects.has(folder)) ?? looseFolder(path);
    const tests = found.get(project) ?? [];
    found.set(project, tests);
    tests.push(path);
  }
  return found;
}

/** Tests with no manifest are a part of their own, unless they lie among another language's tests. */
function looseFolder(path: string): string | null {
  const top = foldersOf(path).at(-2);
  return top === undefined || isAmongTests(top) ? null : top;
}

/** The nearest first, down to the root. */
function foldersOf(path: string): string[] {
  const names = path.split("/").slice(0, -1);
  return [...names.map((_, index) => names.slice(0, names.length - index).join("/")), ""];
}

/** In doubt it is taken to be run, since a wrong refusal stops a sound project. */
async function isRun(project: string | null, language: Language, parts: Part[]): Promise<boolean> {
  const testing = parts.filter(({ toolchain }) => runsTests(toolchain));
  // These are most likely another language's inputs or helpers.
  if (project === null) return testing.length > 0;
  const places = [project, ...foldersOf(project)];
  const over = testing.filter(({ folder }) => places.includes(folder.path));
  // A Makefile may run anything, and other languages build their C themselves.
  if (over.some(({ toolchain }) => toolchain.name === "Make" || language === C)) return true;
  const same = over.filter(({ toolchain }) => toolchain.language === language);
  if (
    same.some(({ folder, toolchain }) =>
      toolchain.omits?.includes(posix.relative(folder.path, project)),
    )
  )
    return false;
  if (same.length > 0) return true;
  // A script above may go there and call any tool.
  for (const { toolchain } of over) {
    for (const { run } of toolchain.checks) {
      const { texts = [] } = (await toolchain.explain?.(run)) ?? {};
      const signs = project === "" ? [language.usual] : [language.usual, project];
      if (texts.some((text) => signs.some((sign) => text.includes(sign)))) return true;
    }
  }
  return false;
}

async function firstRealTest(
  tests: string[],
  language: Language,
  files: ProjectFiles,
): Promise<string | undefined> {
  const pattern = DECLARES_TESTS.get(language.name) ?? /\S/;
  for (const path of tests.slice(0, MOST_READ))
    if (pattern.test((await files.read(path)) ?? "")) return path;
  return undefined;
}
