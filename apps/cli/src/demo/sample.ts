import { cp, mkdtemp, realpath, rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PawlError } from "@pawl/host";
import { shellQuote } from "@pawl/process/text";
import { execa, type ExecaError } from "execa";

export interface Sample {
  /** Holds the project and the home. */
  folder: string;
  project: string;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** Relative to the bundle in dist/, not to this file. */
const DEMO = fileURLToPath(new URL("../demo", import.meta.url));

/** A new repository with the sample project, out of reach of the user's git and Pawl settings. */
export async function createSample(userEnv: NodeJS.ProcessEnv): Promise<Sample> {
  const folder = await mkdtemp(path.join(tmpdir(), "pawl-demo-"))
    .then((made) => realpath(made))
    .catch((error: Error) => {
      throw cannotCreate(error.message, "Set TMPDIR to a folder that you may write to.");
    });
  const project = path.join(folder, "slugs");
  const home = path.join(folder, "home");
  const env = { ...withoutSettings(userEnv, folder), PAWL_HOME: home };

  await cp(path.join(DEMO, "project"), project, { recursive: true });
  await commitEverything(project, env).catch(async (error: ExecaError) => {
    await rm(folder, { recursive: true, force: true });
    throw cannotCreate(
      error.originalMessage || error.message,
      "Check that git is installed and on the PATH.",
    );
  });
  return { folder, project, home, env };
}

export function scriptedAgentCommand(): string {
  return `node ${shellQuote(path.join(DEMO, "scripted-agent.mjs"))}`;
}

function withoutSettings(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/.test(name));
  return {
    ...Object.fromEntries(kept),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    XDG_CONFIG_HOME: path.join(folder, "config"),
    // A version manager's shim may not know which Node to start in a temporary folder.
    PATH: [path.dirname(process.execPath), env.PATH].filter(Boolean).join(path.delimiter),
  };
}

async function commitEverything(cwd: string, env: NodeJS.ProcessEnv): Promise<void> {
  const git = (...args: string[]): Promise<unknown> =>
    execa("git", args, { cwd, env, extendEnv: false });
  await git("init", "--initial-branch=main");
  await git("config", "user.name", "Pawl demo");
  await git("config", "user.email", "demo@example.com");
  await git("add", "--all");
  await git("commit", "--message=Start the slug library");
}

function cannotCreate(cause: string, cure: string): PawlError {
  return new PawlError("environment", `Cannot create the demo's repository: ${cause}`, cure);
}
