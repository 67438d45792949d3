import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { cleanText } from "../clean-text.ts";
import { isWithin } from "../paths.ts";
import type { Environment, ProcessResult, ProcessSpec } from "../spec.ts";
import { makeTemporaryFolder, removeTemporaryFolder } from "../temporary-folder.ts";
import { SandboxError } from "./error.ts";
import { launchFiles } from "./launch-files.ts";
import { completePolicy, reachablePath } from "./mounts.ts";
import type { SandboxPolicy } from "./policy.ts";
import { scriptFor } from "./script.ts";
import { findTools } from "./tools.ts";

/** The built `launcher.ts` lies beside the bundle. Tests that run the sources look in `dist`. */
const built = new URL(
  import.meta.url.endsWith(".ts") ? "../../../../dist/" : "./",
  import.meta.url,
);
const launcher = fileURLToPath(new URL("sandbox-launcher.mjs", built));

/** Passes `run` a launcher that sandboxes the command. Throws a `SandboxError` if that fails. */
export async function inSandbox<Outcome extends Pick<ProcessResult, "ending" | "stderrTail">>(
  spec: ProcessSpec,
  policy: SandboxPolicy,
  run: (spec: ProcessSpec) => Promise<Outcome>,
): Promise<Outcome> {
  const inside = { ...spec.env, PATH: reachablePath(spec.env) };
  const env = outsideEnvironment(inside, policy);
  const tools = await findTools(env);
  // Not in the Pawl home, since the path of a socket has to be short.
  const folder = await makeTemporaryFolder(process.env).catch((error: Error) => {
    throw new SandboxError(error.message, "Set TMPDIR to a folder that you can write to.");
  });
  try {
    const files = launchFiles(folder);
    await mkdir(files.tmp);
    const config = { policy: completePolicy(policy, inside, folder), tools };
    await writeFile(files.config, JSON.stringify(config));
    const heldBack = Object.entries(inside).filter(([name, value]) => value !== env[name]);
    const script = scriptFor(
      { command: spec.command, env: Object.fromEntries(heldBack) },
      config,
      folder,
    );
    await writeFile(files.script, script);

    const outcome = await run({ ...spec, env, command: [process.execPath, launcher, folder] });
    const wasStopped = ["aborted", "timed-out", "idle"].includes(outcome.ending.kind);
    if (wasStopped || existsSync(files.started)) return outcome;
    const said = outcome.ending.kind === "not-started" ? outcome.ending.reason : outcome.stderrTail;
    throw failure(cleanText(said, spec.supervision.secrets ?? []).trim());
  } finally {
    await removeTemporaryFolder(folder);
  }
}

function failure(said: string): SandboxError {
  return new SandboxError(
    said.slice(-600) || "its launcher ended and printed nothing.",
    /namespace|uid map|RTM_NEWADDR|mount proc|CAP_SETFCAP/i.test(said)
      ? "Let bwrap make user namespaces. Ubuntu restricts them with AppArmor (kernel.apparmor_restrict_unprivileged_userns), and most containers forbid them."
      : "Mend what it reports, then run the same command again. `pawl doctor` tries the sandbox.",
  );
}

/**
 * A command's environment as the launcher may have it. That runs outside the sandbox, so it must
 * find no program or library in a folder that the command can write to.
 */
function outsideEnvironment(env: Environment, { writable }: SandboxPolicy): Environment {
  const isSafe = (entry: string): boolean =>
    path.isAbsolute(entry) && !writable.some((folder) => isWithin(entry, folder));
  const searchPaths = Object.entries(env)
    .filter(([name]) => /^(?:|NODE_|(?:DY)?LD_LIBRARY_)PATH$/.test(name))
    .map(([name, list]) => [name, list?.split(path.delimiter).filter(isSafe).join(path.delimiter)]);
  // Node would apply its options to the launcher.
  return { ...env, ...(Object.fromEntries(searchPaths) as Environment), NODE_OPTIONS: undefined };
}
