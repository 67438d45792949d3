import path from "node:path";
import enhancedResolve from "enhanced-resolve";
import { createPathsMatcher, getTsconfig } from "get-tsconfig";
import type { Warn } from "./item.ts";

type Aliases = ((specifier: string) => string[]) | null;

/** Finds the file that an import means, or null. Paths count from the root. */
export function importResolver(
  root: string,
  warn: Warn,
): (importer: string, specifier: string) => string | null {
  const resolve = enhancedResolve.create.sync({
    extensions: [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".json"],
    extensionAlias: {
      ".js": [".js", ".ts", ".tsx", ".jsx", ".d.ts"],
      ".jsx": [".jsx", ".tsx"],
      ".mjs": [".mjs", ".mts"],
      ".cjs": [".cjs", ".cts"],
    },
    conditionNames: ["source", "import", "require", "node"],
    mainFields: ["source", "module", "main"],
  });
  const configs = new Map<string, unknown>();
  const byFolder = new Map<string, Aliases>();

  function aliasesIn(folder: string): Aliases {
    try {
      const [nearest] = ["tsconfig.json", "jsconfig.json"]
        .flatMap((name) => getTsconfig(folder, name, configs) ?? [])
        .sort((a, b) => b.path.length - a.path.length);
      return nearest ? createPathsMatcher(nearest) : null;
    } catch (error) {
      warn(`A tsconfig cannot be read, so its paths are not followed: ${(error as Error).message}`);
      return null;
    }
  }

  return (importer, specifier) => {
    const folder = path.join(root, path.dirname(importer));
    if (!byFolder.has(folder)) byFolder.set(folder, aliasesIn(folder));
    for (const request of [...(byFolder.get(folder)?.(specifier) ?? []), specifier]) {
      try {
        const found = resolve(folder, request);
        // The resolver keeps a bundler's `?query`, and escapes a `#` in a name with a NUL.
        if (found) return path.relative(root, found.replace(/\?.*/, "").replaceAll("\0", ""));
      } catch {
        // A built-in module, a package that is not installed, or an alias that misses.
      }
    }
    return null;
  };
}
