import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";

const version = "2.1.358";
const cache = path.resolve(import.meta.dirname, "../../../.cache/live");
const binIn = (folder: string): string => path.join(folder, "node_modules", ".bin");

/** Installs the real Claude Code, once, and returns the folder that holds `claude`. */
export async function installClaude(): Promise<string> {
  const folder = path.join(cache, `claude-${version}-${process.platform}-${process.arch}`);
  if (existsSync(folder)) return binIn(folder);

  // Only a working install gets the final name, so an interrupted one is never reused.
  await mkdir(cache, { recursive: true });
  const staging = await mkdtemp(`${folder}.partial-`);
  try {
    await install(staging);
    await rename(staging, folder).catch((error: unknown) => {
      // Another test file may have got there first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return binIn(folder);
}

/** A whole environment, with nothing of the user's: no login, no settings and no real key. */
export function claudeEnvironment(options: {
  bin: string;
  url: string;
  home: string;
}): Record<string, string> {
  const folders = [
    options.bin,
    path.dirname(process.execPath),
    "/usr/local/bin",
    "/usr/bin",
    "/bin",
  ];
  return {
    PATH: folders.join(path.delimiter),
    HOME: options.home,
    ANTHROPIC_BASE_URL: options.url,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
  };
}

async function install(folder: string): Promise<void> {
  await writeFile(path.join(folder, "package.json"), '{ "private": true }\n');
  const spec = `@anthropic-ai/claude-code@${version}`;
  await execa("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", spec], {
    cwd: folder,
  });

  // The program comes in an optional dependency, and npm succeeds even if that one failed.
  const bin = binIn(folder);
  const env = claudeEnvironment({ bin, url: "http://127.0.0.1:0", home: folder });
  await execa(path.join(bin, "claude"), ["--version"], { cwd: folder, env, extendEnv: false });
}
