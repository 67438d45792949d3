import { mkdir, readdir, rmdir } from "node:fs/promises";
import path from "node:path";
import type { Store } from "@pawl/engine";
import {
  succeeded,
  type CommandFacts,
  type Rung,
  type Verifier,
  type Watch,
} from "@pawl/engine/ports";
import { assertRoom, PawlError } from "@pawl/errors";
import {
  makeTemporaryFolder,
  removeTemporaryFolder,
  slug,
  type Environment,
  type Supervision,
} from "@pawl/process";
import { withLock } from "./locks.ts";
import type { Sandbox } from "./sandbox/plan.ts";

/** A folder in which commands are run: a worktree, or for `pawl verify` the user's checkout. */
export interface CommandContext {
  store: Store;
  verifier: Verifier;
  watch: Watch;
  dir: string;
  /** Where its logs go. */
  folder: string;
  env: Environment;
  marker: string;
  secrets: string[];
  /** Null if commands run without a sandbox. */
  sandbox: Sandbox | null;
  /** Its commands use the TMPDIR of `env`, and get none of their own. */
  sharesTemporaryFolder?: boolean;
  /** As in `CommandCall`. */
  everyFailure?: boolean;
}

/** The timeout for setup and for a rung that has none of its own, so that nothing runs for ever. */
const commandTimeoutMs = 60 * 60_000;

/** Runs a rung while holding its `lock`, and again while it is red and has retries left. */
export function runRung(
  context: CommandContext,
  rung: Rung,
): Promise<CommandFacts & { tries: number }> {
  return withLock(context, rung.lock === undefined ? null : `lock ${rung.lock}`, async () => {
    context.watch.onProgress({ type: "rung.started", rung: rung.name });
    for (let tries = 1; ; tries++) {
      const facts = await runCommand(context, rung);
      const final = succeeded(facts) || facts.missing !== null || context.watch.signal.aborted;
      if (final || tries > (rung.retries ?? 0)) return { ...facts, tries };
    }
  });
}

export async function runCommand(
  context: CommandContext,
  { name, run, smoke, timeoutMs = commandTimeoutMs }: Rung,
): Promise<CommandFacts> {
  const supervision = { ...(await supervisionOf(context, name)), timeoutMs };
  const artifacts = supervision.logFile.replace(/\.log$/, "");
  if (context.sandbox) {
    const { policy } = context.sandbox;
    await mkdir(artifacts, { recursive: true });
    supervision.sandbox = {
      ...policy,
      writable: [...policy.writable, artifacts],
      readable: policy.readable.concat(context.env.PAWL_CHANGED ?? []),
    };
  }
  const facts = await withTemporaryFolder(context, (temporary) =>
    context.verifier.run(run, {
      cwd: context.dir,
      artifacts,
      smoke,
      everyFailure: context.everyFailure,
      // Under CI, test runners neither watch nor ask, and write no new snapshots.
      env: { ...context.env, ...temporary, CI: "true" },
      supervision,
    }),
  );
  // Removes the folder only if the command left no artifacts in it.
  if (context.sandbox) await rmdir(artifacts).catch(() => {});
  if (!succeeded(facts)) await assertRoom(context.folder);
  return facts;
}

/** Gives one command the variables of a temporary folder, which is removed when it has ended. */
export async function withTemporaryFolder<Result>(
  context: CommandContext,
  command: (variables: Environment) => Promise<Result>,
): Promise<Result> {
  // Each launch of a sandbox makes its own.
  if (context.sandbox || context.sharesTemporaryFolder) return command({});
  const folder = await makeTemporaryFolder(context.env).catch((error: Error) => {
    throw new PawlError(
      "environment",
      `Cannot make a temporary folder: ${error.message}.`,
      "Set TMPDIR to a folder that you can write to.",
      { cause: error },
    );
  });
  try {
    return await command({ TMPDIR: folder, TMP: folder, TEMP: folder });
  } finally {
    await removeTemporaryFolder(folder);
  }
}

/** Logs are numbered, so that a folder lists them in the order in which they were written. */
export async function supervisionOf(
  { folder, marker, secrets, watch }: CommandContext,
  name: string,
): Promise<Supervision> {
  await mkdir(folder, { recursive: true });
  const count = (await readdir(folder)).filter((file) => file.endsWith(".log")).length;
  const file = `${String(count + 1).padStart(3, "0")}-${slug(name) || "rung"}.log`;
  return { marker, secrets, logFile: path.join(folder, file), signal: watch.signal };
}
