// npm runs this to build Pawl whenever it packs or installs a clone: yours, or its own of a git URL.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url)).replace(/\/$/, "");
const dist = path.join(root, "dist");
const needsVendoring = path.join(root, ".cache", "needs-vendoring");
const { name, dependencies } = JSON.parse(fs.readFileSync(path.join(root, "package.json")));
const { env } = process;

// The pnpm that `build` starts runs this script too.
if (path.basename(env.npm_execpath ?? "").startsWith("pnpm")) process.exit(0);

// For a git URL npm first runs an install inside its clone, and then packs that, which comes here again.
if (env._PACOTE_NO_PREPARE_) {
  if (undoGlobalLink()) {
    fs.mkdirSync(path.dirname(needsVendoring), { recursive: true });
    fs.writeFileSync(needsVendoring, "");
  }
} else {
  build();
  if (fs.existsSync(needsVendoring)) vendorDependencies();
}

/**
 * With `-g` that inner install is global too: it replaces the folder that the outer one is filling,
 * dependencies and all, by a link to the clone, which is soon deleted.
 */
function undoGlobalLink() {
  const folder = path.join(env.npm_config_global_prefix ?? "", "lib", "node_modules", name);
  if (!fs.existsSync(folder) || fs.realpathSync(folder) !== root) return false;
  fs.unlinkSync(folder);
  fs.mkdirSync(folder);
  return true;
}

/** Not through turbo, whose cache would leave the files of an earlier build in the package. */
function build() {
  run(root, "npm", "run", "-s", "setup");
  run(root, "npm", "run", "-s", "bundle");
}

/** npm packs a `node_modules` below the top, so the lost dependencies travel in `dist`. */
function vendorDependencies() {
  const manifest = { private: true, dependencies };
  fs.writeFileSync(path.join(dist, "package.json"), JSON.stringify(manifest));
  run(dist, "npm", "install", "--prefix", ".", "--no-package-lock", "--ignore-scripts");
}

function run(cwd, program, ...args) {
  // The outer command's flags arrive as variables, and are not meant for these.
  const flag = /^npm_config_(global|location|prefix|dry_run|json)$/i;
  const own = Object.fromEntries(Object.entries(env).filter(([key]) => !flag.test(key)));
  const { status } = spawnSync(program, args, {
    cwd,
    // Vite would go by it, and bundle React's development build.
    env: { ...own, NODE_ENV: undefined },
    // Standard output is for the tarball's name.
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
