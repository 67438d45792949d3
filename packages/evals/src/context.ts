import { mkdir } from "node:fs/promises";
import path from "node:path";
import { Git } from "@pawl/git";
import { openHost, PawlError, type Config, type Host } from "@pawl/host";
import { layer, loadConfigFiles, loadUserConfig, parseFlags } from "@pawl/host/config";
import { digest, type Environment } from "@pawl/process";
import { inheritedEnvironment } from "@pawl/runner";
import type { EvalEvent } from "./progress.ts";
import { EvalRecord } from "./record.ts";
import { findSuite, loadSuite, type Suite } from "./suite/load.ts";
import type { Strategy } from "./trial/strategy.ts";
import { prepareOut, reportFiles } from "./write-report.ts";

export interface EvalRequest {
  cwd: string;
  /** A folder, or the name of one in `shippedSuites`. */
  suite: string;
  shippedSuites: string;
  strategies: Strategy[];
  /** Default: the agent's own. */
  models?: string[];
  trials: number;
  /** How many tasks a session of the batch strategy may take. */
  batch?: number;
  /** For the whole eval, over all invocations. */
  maxCost?: number;
  /** For every run. */
  flags: Config;
  noVerify?: boolean;
  /** Forgets the trials so far. */
  fresh?: boolean;
  /** Where the report goes. Default: the eval's folder in the Pawl home. */
  out?: string;
  home?: string;
  env?: Environment;
  signal?: AbortSignal;
  onEvent?: (event: EvalEvent) => void;
}

/** What every step of an eval works with. */
export interface EvalContext {
  request: EvalRequest;
  suite: Suite;
  /** The configuration of each run: the user's file, the fixture's, the suite's keys and the flags. */
  config: Config;
  host: Host;
  git: Git;
  record: EvalRecord;
  /** What setup and graders inherit. */
  env: Environment;
  /** The folder for the report. */
  out: string;
}

/**
 * These settings do not identify an eval. A user changes them to get a halted one going again, and
 * must not pay for its trials twice.
 */
const IGNORED_SETTINGS = new Set([
  "maxCost",
  "maxTokens",
  "maxDuration",
  "prices",
  "host",
  "notify",
  "webhooks",
]);

/** Finds the eval by everything that shapes an agent's work, and locks it against other processes. */
export async function withEval<T>(
  request: EvalRequest,
  use: (context: EvalContext) => Promise<T>,
): Promise<T> {
  const { cwd, flags, maxCost, batch, noVerify = false, fresh = false } = request;
  for (const model of [undefined, ...(request.models ?? [])])
    parseFlags({ ...flags, model, maxCost, batch });
  const folder = await findSuite(request.suite, cwd, request.shippedSuites);
  const userEnv = withoutTracesOf(folder, request.env ?? process.env);
  const user = await loadUserConfig(userEnv);
  const own = layer(user, flags);
  const git = new Git(cwd, environmentUnder(own, userEnv));
  const out = request.out === undefined ? null : await prepareOut(cwd, request.out);
  const suite = await loadSuite(git, folder, out === null ? [] : reportFiles(out));
  const config = layer(user, await fixtureConfig(suite), suite.config, flags);
  const env = environmentUnder(config, userEnv);

  const host = await openHost({ home: request.home, env: userEnv });
  try {
    const settings = Object.entries(own)
      .filter(([name]) => !IGNORED_SETTINGS.has(name))
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const key = digest(JSON.stringify([folder, suite.workDigest, settings, noVerify]), 8);
    const evalFolder = path.join(host.home, "evals", `${suite.name}-${key}`);
    await mkdir(evalFolder, { recursive: true });
    return await host.withFreeLock(evalFolder, inUse, () => {
      const record = new EvalRecord(host.home, evalFolder, fresh);
      return use({ request, suite, config, host, git, record, env, out: out ?? evalFolder });
    });
  } finally {
    host.close();
  }
}

function inUse({ pid }: { pid: number }): Error {
  return new PawlError(
    "environment",
    `Process ${pid} is working on this eval.`,
    "Wait for it, or stop it.",
  );
}

function environmentUnder(config: Config, env: Environment): Environment {
  return inheritedEnvironment(env, { env: { pass: [], drop: [], ...config.env }, sandbox: null });
}

async function fixtureConfig({ fixture }: Suite): Promise<Config> {
  if (!fixture?.files.includes("pawl.config.json")) return {};
  return (await loadConfigFiles({ root: fixture.folder, env: {} })).project;
}

/** Shells and npm note where they were started, which may be the suite's folder. */
function withoutTracesOf(folder: string, env: Environment): Environment {
  const isTrace = ([name, value = ""]: [string, string | undefined]): boolean =>
    /^(PWD|OLDPWD|INIT_CWD|PAWL_SUITE|PAWL_REPORT)$/.test(name) ||
    (name.startsWith("npm_") && value.includes(folder));
  return Object.fromEntries(Object.entries(env).filter((entry) => !isTrace(entry)));
}
