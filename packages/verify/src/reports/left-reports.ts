import { lstat, readdir } from "node:fs/promises";
import { posix, resolve } from "node:path";
import { readSmallFile, type Worktree } from "../command/worktree.ts";
import { locate, type LocatedReading } from "../diagnostics/locate.ts";
import { MAX_DIAGNOSTICS, type Clean, type Reading, type Tool } from "../diagnostics/parser.ts";
import { addCounts } from "../diagnostics/test-count.ts";
import { gradle, junit, maven } from "../diagnostics/tools/junit.ts";
import { MAX_REPORT_BYTES } from "./collect.ts";
import { readTestReport } from "./junit-report.ts";

const JVM_BUILD = /\b(?:mvnw?|gradlew?)\b/;
const MAVEN_REPORT = /(?:^|\/)(?:surefire|failsafe)-reports\/TEST-[^/]+\.xml$/;
const GRADLE_REPORT = /^(?:(.+)\/)?build\/test-results\/([^/]+)\/TEST-[^/]+\.xml$/;
/** Sources, dependencies, and places to which a build copies the XML that its tests read. */
const SKIPPED =
  /^(?:\.(?!.*(?:report|result))|(?:node_modules|vendor|src|venv|obj|CMakeFiles|(?:test-)?classes|resources|_*fixtures_*|testdata)$)/;
/** Every rung pays for the search, so it goes far only where a build of many modules is likely. */
const MAX_FOLDERS = { jvm: 10_000, other: 200 };

export interface ReportSearch {
  cwd: string;
  /** The text of the command and of all that it runs. */
  scripts: string;
  /** When the command started, in epoch milliseconds. */
  since: number;
  worktree: Worktree;
  clean: Clean;
}

/** Adds what is in the JUnit and TRX files that the command wrote, if its log did not tell the same. */
export async function withLeftReports(
  logged: LocatedReading[],
  search: ReportSearch,
): Promise<LocatedReading[]> {
  const { cwd, scripts, since, worktree, clean } = search;
  const isTold = logged.some(({ tests }) => tests !== undefined);
  const isJvm = JVM_BUILD.test(scripts);
  if (isTold && !isJvm) return logged;

  const byTool = new Map<Tool, Reading>();
  const stale = new Set<Tool>();
  for (const file of await findXml(cwd, isJvm ? MAX_FOLDERS.jvm : MAX_FOLDERS.other)) {
    const tool = MAVEN_REPORT.test(file) ? maven : GRADLE_REPORT.test(file) ? gradle : junit;
    if (tool === junit && (isJvm || isTold)) continue;
    // No program can set a file's time of change, as it can that of modification.
    const stats = await lstat(resolve(cwd, file)).catch(() => null);
    if (stats === null || stats.ctimeMs <= since) {
      stale.add(tool);
      continue;
    }
    const reading = await readReport(resolve(cwd, file), clean);
    if (reading === null) continue;
    const sum = byTool.get(tool) ?? { problems: [] };
    const task = gradleTaskOf(file);
    for (const problem of reading.problems.slice(0, MAX_DIAGNOSTICS - sum.problems.length))
      sum.problems.push({ ...problem, task });
    byTool.set(tool, { ...sum, tests: addCounts(sum.tests, reading.tests) });
  }
  const origin = { key: "", folder: null, packageName: null };
  const left = [...byTool].map(([tool, reading]) => {
    // Gradle does not run a task that is up to date, so the new reports may be only some.
    const tests = tool === gradle && stale.has(tool) ? null : reading.tests;
    return locate({ ...reading, tests, tool, origin }, worktree);
  });
  return [...logged, ...(await Promise.all(left))];
}

async function readReport(path: string, clean: Clean): Promise<Reading | null> {
  try {
    const text = await readSmallFile(path, MAX_REPORT_BYTES);
    return text !== null && /<(?:testsuite|TestRun)/.test(text)
      ? readTestReport(text, clean)
      : null;
  } catch {
    return null;
  }
}

function gradleTaskOf(file: string): string | undefined {
  const [, module = "", task] = GRADLE_REPORT.exec(file) ?? [];
  return task && ["", ...module.split("/").filter(Boolean), task].join(":");
}

async function findXml(root: string, maxFolders: number): Promise<string[]> {
  const files: string[] = [];
  const folders = ["."];
  for (const folder of folders) {
    const entries = await readdir(resolve(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = posix.join(folder, entry.name);
      const hasRoom = folders.length < maxFolders || /report|result|junit/i.test(entry.name);
      if (entry.isFile() && /\.(?:xml|trx)$/.test(path)) files.push(path);
      else if (entry.isDirectory() && hasRoom && !SKIPPED.test(entry.name)) folders.push(path);
    }
  }
  return files;
}
