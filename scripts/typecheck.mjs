// Checks the types of the package in the current folder with TypeScript's native compiler, which
// is several times as fast. The other tools still need the API of TypeScript 6.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = path.resolve(import.meta.dirname, "..");
const tsc = fileURLToPath(
  new URL("bin/tsc", import.meta.resolve("typescript-native/package.json")),
);

const config = process.argv[2] ?? sourceConfig();
const { status } = spawnSync(process.execPath, [tsc, "-p", config], { stdio: "inherit" });
process.exit(status ?? 1);

/** A `tsconfig.json` in each package would also be what its tests are linted by. */
function sourceConfig() {
  const file = path.join(
    root,
    "node_modules/.cache/typecheck",
    `${path.basename(process.cwd())}.json`,
  );
  // Nothing imports a declaration file, but the packages below need theirs.
  const include = [path.resolve("src"), path.join(root, "packages/*/src/**/*.d.ts")];
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify({ extends: path.join(root, "tsconfig.json"), include }));
  return file;
}
