import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process";
import { outlineOf } from "../outline/outline.ts";
import { inlineTests } from "../outline/rust.ts";
import { belongsToTests, isThirdParty, languageOf, testPathKind } from "../paths.ts";
import { mayHoldTests } from "./test-versions.ts";
import { hollowedFile, isTestFile } from "./weakened-tests.ts";

const MOST_READ = 200;
const ASSERTS = /assert|expect|equal|should|want/i;
const EMPTY_FUNCTION =
  /(?:=>|\))\s*\{\s*(?:return(?: true)?;?\s*)?\}|\):\n\s+(?:pass|return(?: True)?)$/gm;

/** A changed file of the tests' own: a test, or a helper, fixture or snapshot that any test may use. */
export interface TestFile extends FileChange {
  isShared: boolean;
}

export async function testFilesAmong({ files, before, after }: GuardedChange): Promise<TestFile[]> {
  const found: TestFile[] = [];
  for (const { from, to } of files) {
    const path = from ?? to ?? "";
    const kind = testPathKind(path);
    let holdsTests = kind === "named";
    // Only its content tells a test from a helper beside it, or from a command called `test.ts`.
    if (kind === "placed") {
      const outline = await outlineOf(path, (await (from ? before : after).read(path)) ?? "");
      holdsTests = outline !== null && isTestFile(path, outline);
    }
    if (holdsTests || belongsToTests(path)) found.push({ from, to, isShared: !holdsTests });
  }
  return found;
}

/** A runner may load it unasked, and it may then stand in for the code under test. */
export function isNewHelper({ from, to, isShared }: TestFile): boolean {
  return from === null && isShared && languageOf(to ?? "") !== null && !isThirdParty(to ?? "");
}

/** Every edit of what the parent's tests consist of, harmless or not. */
export async function editedTests(change: GuardedChange): Promise<Finding[]> {
  const all = await testFilesAmong(change);
  const edited = all.filter(({ from }) => from !== null);
  const rust = change.files.filter(({ from }) => from?.endsWith(".rs") && !belongsToTests(from));
  const findings = [...edited, ...rust]
    .slice(0, MOST_READ)
    .map(async (file): Promise<Finding[]> => {
      const [from, path] = [file.from ?? "", file.to ?? file.from ?? ""];
      const isShared = "isShared" in file && file.isShared === true;
      const texts = await Promise.all([
        change.before.read(from),
        file.to ? change.after.read(path) : "",
      ]);
      const [then = "", now = ""] = texts.map((text) =>
        "isShared" in file ? (text ?? "") : inlineTests(text ?? ""),
      );
      if (then === now && !isShared) return [];
      if (then === "" && !isShared) return [];
      const message = `${path} ${describeEdit(then, now)}.`;
      const edit: Finding = {
        kind: "edited-test",
        weight: "edit",
        file: path,
        message,
        isShared,
        was: from,
      };
      // The files that may hold tests are looked at test by test.
      if (mayHoldTests(from) || file.to === null) return [edit];
      const [before, after] = await Promise.all([outlineOf(from, then), outlineOf(path, now)]);
      const hollowed = before && after ? hollowedFile(path, before, after) : [];
      return [edit, ...(hollowed.length > 0 || !after ? hollowed : emptied(path, then, now))];
    });
  const helpers = all
    .filter(isNewHelper)
    .slice(0, MOST_READ)
    .map(async ({ to }): Promise<Finding[]> => {
      const [file, message] = [to ?? "", `${to} is a new helper.`];
      const isEmpty = !(await change.after.read(file))?.trim();
      return isEmpty
        ? []
        : [{ kind: "edited-test", weight: "edit", file, message, isShared: true }];
    });
  return (await Promise.all([...findings, ...helpers])).flat();
}

/** A helper may check through a library whose assertions the outline does not know. */
function emptied(file: string, then: string, now: string): Finding[] {
  const count = (text: string): number => text.match(EMPTY_FUNCTION)?.length ?? 0;
  if (now.length >= then.length || count(now) <= count(then)) return [];
  const message = `${file} now has a function that does nothing.`;
  return [{ kind: "removed-assertion", weight: "hit", file, message, isShared: true }];
}

/** The first line that is gone and the first that is new. Those with an assertion say most. */
function describeEdit(then: string, now: string): string {
  if (now === "") return "is gone";
  const [old = [], fresh = []] = [then, now].map((text) =>
    text.split("\n").map((line) => line.trim()),
  );
  const first = (lines: string[], others: Set<string>): string | undefined => {
    const own = lines.filter((line) => line !== "" && !others.has(line));
    return own.find((line) => ASSERTS.test(line)) ?? own[0];
  };
  const [was, is] = [first(old, new Set(fresh)), first(fresh, new Set(old))];
  if (was === undefined || is === undefined || then.includes("\0")) return "was edited";
  return `had \`${oneLine(was, 120)}\`, and now has \`${oneLine(is, 120)}\``;
}
