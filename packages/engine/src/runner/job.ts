import { mkdir, readdir } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import type { Environment, Supervision } from "@pawl/process";
import { slug } from "../digest.ts";
import { assertRoom } from "../disk-full.ts";
import type { Git } from "../git/git.ts";
import type { Watch, Workspace } from "../ports/runner.ts";
import type { CommandFacts, Verifier } from "../ports/verifier.ts";
import type { Slot } from "./slot.ts";

/** One call of `work` or `check`, in its slot. */
export interface Job {
  git: Git;
  verifier: Verifier;
  slot: Slot;
  workspace: Workspace;
  watch: Watch;
  /** Where its logs go. */
  folder: string;
  env: Environment;
}

/** For a rung with no timeout of its own, and for setup. Nothing may run for ever. */
const commandTimeoutMs = 60 * 60_000;

export async function runCommand(
  job: Job,
  name: string,
  command: string,
  timeoutMs = commandTimeoutMs,
): Promise<CommandFacts> {
  const facts = await job.verifier.run(command, {
    cwd: job.slot.worktree.dir,
    artifacts: path.join(job.folder, "artifacts"),
    // Under CI, test runners neither watch nor ask, and write no new snapshots.
    env: { ...job.env, CI: "true" },
    supervision: { ...(await supervisionOf(job, name)), timeoutMs },
  });
  if (!succeeded(facts)) await assertRoom(job.folder);
  return facts;
}

/** Logs are numbered, so that a folder's listing tells the attempt's story in order. */
export async function supervisionOf(job: Job, name: string): Promise<Supervision> {
  await mkdir(job.folder, { recursive: true });
  const count = (await readdir(job.folder)).filter((file) => file.endsWith(".log")).length;
  const file = `${String(count + 1).padStart(3, "0")}-${slug(name) || "rung"}.log`;
  return {
    marker: job.slot.marker,
    logFile: path.join(job.folder, file),
    signal: job.watch.signal,
  };
}

export function succeeded({ ending }: CommandFacts): boolean {
  return ending.kind === "exited" && ending.code === 0;
}

export function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject);
    server.listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
