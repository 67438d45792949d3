import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Code, OtherCopy, ProjectFiles } from "@pawl/engine/ports";
import { readPackageJson } from "../package-json.ts";

const mostTestsRead = 200;
const LOADED = /\b(?:require|import|from|require_once|load)\s*\(?\s*["'`]([^"'`\n]+)["'`]/g;
const PYTHON_IMPORT = /^(?:from|import) (\w+)/gm;
/** Such a line loads nothing when the test runs. */
const INERT = /^\s*(?:\/\/|\/?\*|#|import type\b).*/gm;
const BUILT = /(?<=^|\/)(?:dist|build|out)\//;

/**
 * For tests that stay green when the sources are broken: an import by which they mean those sources,
 * and so get another copy of them. A relative import of a source is none, since it cannot lead elsewhere.
 */
export async function findOtherCopy(
  { sources, tests }: Code,
  folder: string,
  files: ProjectFiles,
): Promise<OtherCopy | null> {
  const manifest = await readPackageJson(files, folder);
  const inside = sources.map((path) => withoutExtension(posix.relative(folder, path)));
  const modules = new Set(inside.map((path) => path.replace(/^(?:src|lib)\//, "")));
  const packages = new Set([...modules].map((path) => path.split("/")[0]));

  function kindOf(name: string, test: string): OtherCopy["kind"] | null {
    const path = withoutExtension(name);
    if (test.endsWith(".py")) return packages.has(name) ? "installed" : null;
    if (name.startsWith("/"))
      return inside.some((source) => path.endsWith(`/${source}`)) ? "absolute" : null;
    if (name.startsWith(".")) {
      const target = posix.join(posix.dirname(test), path);
      const original = `${target}/`.split(BUILT)[1]?.replace(/\/$/, "");
      const isCopy = original !== undefined && modules.has(original || "index");
      return isCopy && !sources.map(withoutExtension).includes(target) ? "built" : null;
    }
    if (`${name}/`.startsWith(`${manifest?.name}/`) && !isBuiltin(name)) return "installed";
    const isForeign = isBuiltin(name) || manifest?.dependencies.has(name.split("/")[0] ?? "");
    return !isForeign && modules.has(path) ? "installed" : null;
  }

  for (const test of tests.slice(0, mostTestsRead)) {
    const text = ((await files.read(test)) ?? "").replace(INERT, "");
    for (const [, name = ""] of text.matchAll(test.endsWith(".py") ? PYTHON_IMPORT : LOADED)) {
      const kind = kindOf(name, test);
      if (kind) return { kind, test, name };
    }
  }
  return null;
}

function withoutExtension(path: string): string {
  return path.replace(/(?<=[^./])\.\w+$/, "");
}
