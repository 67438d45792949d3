import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "@pawl/verify";
import { createProject, offlineNpmrc, planOf, type Project } from "./project.ts";

const fromE2e = (file: string) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const sample = fromE2e("fixtures/web-app");

const tools = {
  prettier: "prettier",
  eslint: "eslint",
  tsc: "typescript",
  vitest: "vitest",
  playwright: "@playwright/test",
};

/** The sample's files, by their paths. */
export const webApp: Record<string, string> = Object.fromEntries(
  fs
    .readdirSync(sample, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(sample, name)).isFile())
    .map((name) => [name, fs.readFileSync(path.join(sample, name), "utf8")]),
);

/**
 * The sample with a plan of one task. Its browser is the script `$SCRATCH/chromium`, which a test
 * may take away, and which lists its pids in `$SCRATCH/browsers`.
 */
export async function createWebApp(config: object = {}, files: Record<string, string> = {}) {
  const project = createProject({
    ...webApp,
    ".npmrc": offlineNpmrc,
    "prd.json": planOf(1),
    ...files,
  });
  const real = await findBrowser(process.env);
  if (real === null) throw new Error("No browser was found. Run `npm run setup:browser`.");
  const browser = path.join(project.scratch, "chromium");
  const script = `#!/bin/sh\necho $$ >> "${project.scratch}/browsers"\nexec "${real}" "$@"\n`;
  fs.writeFileSync(browser, script, { mode: 0o755 });
  project.env.CHROMIUM = browser;
  project.write({
    "../install.sh": installScript(),
    "pawl.config.json": JSON.stringify({ setup: 'sh "$SCRATCH/install.sh"', browser, ...config }),
  });
  return project;
}

/** An agent that writes the nth set of files on its nth attempt. */
export function agentWriting(project: Project, attempts: Record<string, string>[]) {
  for (const [index, files] of attempts.entries())
    for (const [name, text] of Object.entries(files))
      project.write({ [`../attempts/${index + 1}/${name}`]: text });
  return 'cp -R "$SCRATCH/attempts/$PAWL_ATTEMPT/." .';
}

/** The files that a note names, of one kind. */
export function filesIn(note: string, extension: string) {
  return note.match(new RegExp(`(?<=\\s)/\\S+\\.${extension}\\b`, "g")) ?? [];
}

/** Links the real tools in. The folder is the worktree's own, so their caches stay out of ours. */
export function installScript(elsewhere: Record<string, string> = {}) {
  const links = Object.entries(tools).flatMap(([program, name]) => {
    const folder = fs.realpathSync(elsewhere[name] ?? fromE2e(`node_modules/${name}`));
    const { bin } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    return [
      `ln -sfn "${folder}" node_modules/${name}`,
      `ln -sfn "${path.join(folder, bin[program] ?? bin)}" node_modules/.bin/${program}`,
    ];
  });
  return ["set -e", "mkdir -p node_modules/.bin node_modules/@playwright", ...links, ""].join("\n");
}
