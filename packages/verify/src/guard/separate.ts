import { posix } from "node:path";
import type { GuardedChange, Separated } from "@pawl/engine/ports";
import { applyEdits, modify } from "jsonc-parser";
import { changedChecks, type CheckEdit } from "./checks/changed-checks.ts";
import { reachOf } from "./checks/reach.ts";
import { jsonOf } from "./checks/settings.ts";
import { withCache } from "./guard.ts";
import { inlineTests, withoutInlineTests } from "./outline/rust.ts";
import { belongsToTests, languageOf, testPathKind } from "./paths.ts";
import { isNewHelper, testFilesAmong, type TestFile } from "./tests/edited-tests.ts";
import { withWorkingImports } from "./tests/old-imports.ts";
import { removedCode } from "./tests/subjects.ts";

const MODULE = /^(?:pub(?:\(.*\))? )?mod \w+;/gm;

/** `paths` are all of the parent's files. */
export async function separate(given: GuardedChange, paths: readonly string[]): Promise<Separated> {
  const change = withCache(given);
  const reach = await reachOf(change.rungs, change.before);
  const tests = await testFilesAmong(change);
  const checks = (await changedChecks(change, reach)).filter(({ rung }) => rung !== undefined);
  const pathsOf = (files: TestFile[]): string[] =>
    files.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());

  // Some runners fail if a file that they are told of is missing.
  const commands = reach.commands.map(({ text }) => text).join(" ");
  const touched = new Set(pathsOf(tests));
  const needless = paths.filter(
    (path) =>
      testPathKind(path) === "named" &&
      /\.(?:[cm]?[jt]sx?|py|rb)$/.test(path) &&
      !touched.has(path) &&
      !commands.includes(posix.basename(path)),
  );
  // A new fixture stays, since the new code may need it.
  const old = tests.filter((file) => file.from !== null || !file.isShared || isNewHelper(file));
  const concernsAll = checks.length > 0 || old.some(({ isShared }) => isShared);
  const inParts = checks.filter(
    ({ file, part }) => part !== undefined && file.endsWith("package.json"),
  );
  const [oldInline, newInline] = await swapInlineTests(change);
  const manifests = await oldScripts(change, inParts);
  const wholeFiles = checks.map(({ file }) => file).filter((file) => !(file in manifests));
  const mended = await mendImports(change, old);
  return {
    oldChecks: {
      paths: [...pathsOf(old.filter(({ to }) => !((to ?? "") in mended))), ...wholeFiles],
      texts: { ...oldInline, ...manifests, ...mended },
      needless: concernsAll ? [] : needless,
    },
    newTests: { paths: [...touched], texts: newInline, needless },
  };
}

/** The old text of each test file whose subject has moved or lost a name, where the file is now. */
async function mendImports(
  change: GuardedChange,
  files: TestFile[],
): Promise<Record<string, string>> {
  const removed = await removedCode(change);
  const texts: Record<string, string> = {};
  for (const { from, to } of files) {
    if (from === null || to === null || languageOf(from) === null) continue;
    const [then, now] = [
      (await change.before.read(from)) ?? "",
      (await change.after.read(to)) ?? "",
    ];
    const text = withWorkingImports([from, then], [to, now], removed);
    if (text !== null) texts[to] = text;
  }
  return texts;
}

/** A package.json keeps its new dependencies, which the new code needs, and gets its old checks back. */
async function oldScripts(
  { before, after }: GuardedChange,
  edits: CheckEdit[],
): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const { file, part } of edits) {
    const old = jsonOf((await before.read(file)) ?? "") as Record<string, unknown> | undefined;
    let text = texts[file] ?? (await after.read(file));
    if (text === null || old === undefined) continue;
    const all = Object.keys({ ...old, ...(jsonOf(text) as object) });
    for (const key of part instanceof RegExp ? all.filter((one) => part.test(one)) : ["scripts"])
      text = applyEdits(text, modify(text, [key], old[key], {}));
    texts[file] = text;
  }
  return texts;
}

/** Rust keeps tests beside their code. Gives the new files with the old tests, and the reverse. */
async function swapInlineTests({
  files,
  before,
  after,
}: GuardedChange): Promise<[Record<string, string>, Record<string, string>]> {
  const [withOld, withNew]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const { from, to } of files) {
    if (!to?.endsWith(".rs") || belongsToTests(to)) continue;
    const [then, now] = [(from && (await before.read(from))) ?? "", (await after.read(to)) ?? ""];
    // A new module's tests only run if it is declared.
    const modules = (now.match(MODULE) ?? []).filter((line) => !then.includes(line));
    if (inlineTests(then) !== inlineTests(now) && from !== null)
      withOld[to] = `${withoutInlineTests(now)}\n${inlineTests(then)}\n`;
    if (inlineTests(then) !== inlineTests(now) || modules.length > 0 || from === null)
      withNew[from ?? to] = [withoutInlineTests(then), ...modules, inlineTests(now), ""].join("\n");
  }
  return [withOld, withNew];
}
