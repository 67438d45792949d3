import { posix } from "node:path";
import type { ProjectFiles } from "@pawl/engine/ports";
import { commandsIn } from "../command/follow-scripts.ts";
import { readCi } from "./ci/read-ci.ts";
import { withChecksOfCi } from "./ci/prefer.ts";
import { detectCMake } from "./cmake.ts";
import { detectDeno } from "./deno.ts";
import { detectDotnet } from "./dotnet.ts";
import { filesBelow, foldersFrom, openFolder, type Folder } from "./folder.ts";
import { isAmongTests, isAuxiliary, isOwnCode } from "./folder-names.ts";
import { detectGo } from "./go.ts";
import { hasTests } from "./has-tests.ts";
import { detectJavaScript } from "./javascript.ts";
import { detectJvm } from "./jvm.ts";
import { DOTNET, JAVASCRIPT, LANGUAGES, type Language } from "./languages.ts";
import { detectMake } from "./make.ts";
import { isLocked } from "./package-manager.ts";
import { detectPhp } from "./php.ts";
import { detectPython } from "./python.ts";
import { detectRuby } from "./ruby.ts";
import { detectRust } from "./rust.ts";
import { runsTests, type Check, type Toolchain } from "./steps.ts";

/** One toolchain in one folder. */
export interface Part {
  folder: Folder;
  toolchain: Toolchain;
}

const LIMITS = { depth: 3, count: 1000, enters: isOwnCode };

/** The project's toolchains: the root's, and those below it that nothing above them runs. */
export async function findParts(files: ProjectFiles): Promise<Part[]> {
  const root = await openFolder(files, "");
  const ci = await readCi(root);
  const parts: Part[] = [];
  const makefiles: Part[] = [];
  for await (const folder of foldersFrom(root, LIMITS)) {
    const above = parts.filter((part) => folder.above.includes(part.folder));
    const languages = openLanguages(folder, above);
    if (folder !== root && languages.length === 0) continue;
    for (const guessed of await toolchainsIn(filesBelow(files, folder.path), folder, languages)) {
      const part = { folder, toolchain: await withChecksOfCi(guessed, folder, ci) };
      if (folder === root) parts.push(part);
      else if (await standsAlone(part, above)) parts.push(await withoutRepeats(part, above));
    }
    const make = isAmongTests(folder.path) ? null : await detectMake(folder);
    if (make !== null) makefiles.push({ folder, toolchain: make });
  }
  for (const makefile of makefiles) if (await addsTests(makefile, parts)) parts.push(makefile);
  return parts;
}

/** The languages whose project in this folder, if there is one, belongs to no project above. */
function openLanguages(folder: Folder, above: Part[]): Language[] {
  if (folder.path === "") return LANGUAGES;
  const isOwned = (language: Language): boolean =>
    above.some(
      (part) =>
        part.toolchain.language === language &&
        part.toolchain.owns?.(posix.relative(part.folder.path, folder.path), folder),
    );
  // Only .NET keeps its tests in projects of their own.
  return (isAmongTests(folder.path) ? [DOTNET] : LANGUAGES).filter(
    (language) => folder.names.some((name) => language.manifest.test(name)) && !isOwned(language),
  );
}

async function toolchainsIn(
  files: ProjectFiles,
  folder: Folder,
  languages: Language[],
): Promise<Toolchain[]> {
  const node = languages.includes(JAVASCRIPT) ? await detectJavaScript(files, folder) : null;
  const found = [
    node,
    await detectDeno(folder, node),
    await detectPython(folder),
    detectGo(folder),
    await detectRust(folder),
    await detectJvm(folder),
    await detectDotnet(folder),
    await detectRuby(folder),
    await detectPhp(folder),
  ].filter((toolchain) => toolchain !== null);
  const cmake = await detectCMake(folder, found);
  return [...found, ...(cmake ? [cmake] : [])].filter(({ language }) =>
    languages.includes(language),
  );
}

/** Tests make a subfolder a part. Without them it may be a shim, a stub or a list of tools. */
async function standsAlone({ folder, toolchain }: Part, above: Part[]): Promise<boolean> {
  const { checks, language } = toolchain;
  if (checks.length === 0) return false;
  // A script says that there are tests, whereas `go test` is guessed for any module.
  const isScripted = language === JAVASCRIPT || language === DOTNET;
  const isTested = runsTests(toolchain) && (isScripted || (await hasTests(folder, language)));
  const isAlone = above.every((part) => part.toolchain.checks.length === 0);
  if (isAmongTests(folder.path)) return isTested;
  if (isAuxiliary(folder.path)) return isTested && isAlone;
  return isTested || isAlone || (language === JAVASCRIPT && isLocked(folder));
}

/** A root script such as `cd web && npm test` runs that check already, but needs the part's setup. */
async function withoutRepeats({ folder, toolchain }: Part, above: Part[]): Promise<Part> {
  const reached = new Set<string>();
  for (const part of above) {
    const path = posix.relative(part.folder.path, folder.path);
    for (const { run } of part.toolchain.checks) {
      const { texts = [] } = (await part.toolchain.explain?.(run)) ?? {};
      for (const command of texts.flatMap((text) => commandsIn({ folder: ".", text }))) {
        const text = command.text.replace(/ (?:--prefix|--dir|--cwd|-C)[ =]\S+/, "");
        const explained = command.folder === path ? await toolchain.explain?.(text) : null;
        if (explained) reached.add(explained.run);
      }
    }
  }
  const isNew = ({ run }: Check): boolean => !reached.has(run);
  return { folder, toolchain: { ...toolchain, checks: toolchain.checks.filter(isNew) } };
}

/** Many a Makefile only wraps the commands that are rungs already. */
async function addsTests({ folder, toolchain }: Part, parts: Part[]): Promise<boolean> {
  const tested = parts.filter((part) => runsTests(part.toolchain));
  if (tested.some((part) => part.folder === folder || folder.above.includes(part.folder)))
    return false;
  if (isAuxiliary(folder.path)) return false;
  const below = tested.filter((part) => part.folder.above.includes(folder));
  return below.length === 0 || hasTests(folder, toolchain.language);
}
