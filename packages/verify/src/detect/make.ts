import { CODE_EXTENSIONS } from "../code/extensions.ts";
import { reachesOutside, rewritesFiles, watches } from "./command-traits.ts";
import type { Folder } from "./folder.ts";
import { C } from "./languages.ts";
import type { Toolchain } from "./steps.ts";

/** In the order in which make looks for them. */
const NAMES = ["GNUmakefile", "makefile", "Makefile"];
const RULE = /^([^\s:=#][^:=#\n]*?)[ \t]*::?(?![:=])([^\n]*)((?:\n(?:[\t#][^\n]*|(?=\n)))*)/gm;

export async function detectMake(folder: Folder): Promise<Toolchain | null> {
  let target = await testTarget(folder);
  let options = "";
  // A library that is only headers may have no Makefile but that of its tests.
  const tests = ["test", "tests"].find((name) => folder.has(name));
  if (target === undefined && tests !== undefined) {
    target = await testTarget(await folder.open(tests));
    options = `-C ${tests} `;
  }
  if (target === undefined) return null;
  return {
    name: "Make",
    // A recipe may test anything, so any language's sources may be what it looks at.
    language: { ...C, extensions: [...CODE_EXTENSIONS] },
    checks: [{ step: "test", name: `make-${target}`, run: `make ${options}${target}` }],
    setup: [],
    fix: [],
  };
}

async function testTarget(folder: Folder): Promise<string | undefined> {
  const makefile = await readMakefile(folder);
  return ["test", "check"].find((name) => {
    const lines = recipeOf(name, makefile);
    return lines?.every((line) => !reachesOutside(line) && !rewritesFiles(line) && !watches(line));
  });
}

export async function readMakefile(folder: Folder): Promise<string> {
  const text = await folder.read(NAMES.find((name) => folder.has(name)) ?? "");
  return text.replaceAll("\r\n", "\n").replaceAll(/\\\n\s*/g, " ");
}

/** The lines that a target runs, after those of its prerequisites. Null if there is no such rule. */
export function recipeOf(target: string, makefile: string): string[] | null {
  const rules = [...makefile.matchAll(RULE)];
  const seen = new Set<string>();
  function linesOf(name: string): string[] {
    if (seen.has(name)) return [];
    seen.add(name);
    return rulesFor(name).flatMap(([, , head = "", body = ""]) => {
      const [needs = "", ...inline] = head.replace(/#.*/, "").split(";");
      const lines = [inline.join(";"), ...body.split("\n")]
        .map((line) => line.replace(/^[\s@+]+/, ""))
        .filter((line) => line !== "" && !line.startsWith("#"));
      const called = lines.flatMap((line) => /^(?:\$[({]MAKE[)}]|make) (.*)/.exec(line)?.[1] ?? []);
      return [...[needs, ...called].join(" ").split(/\s+/).flatMap(linesOf), ...lines];
    });
  }
  function rulesFor(name: string): RegExpExecArray[] {
    return rules.filter(([, targets = ""]) => targets.split(/\s+/).includes(name));
  }
  return rulesFor(target).length > 0 ? linesOf(target) : null;
}
