import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { SetupStep, Workspace } from "@pawl/engine/ports";
import { resetFolders, resolveCommit, type Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { leadingToWorktree } from "./checkout-paths.ts";
import { checkoutNames, type Project } from "./project.ts";
import { withOwnPython } from "./python.ts";
import { cargoTarget, withOwnCaches } from "./tool-caches.ts";
import { trackedFiles, type TrackedFiles } from "./tracked-files.ts";

export interface IsolationInputs {
  repository: Repository;
  commit: string;
  workspace: Pick<Workspace, "setup" | "keep">;
  worktree: string;
  /** A folder beside the worktree, which no other worktree shares. */
  caches: string;
  /** The user's whole environment, and the part of it that commands inherit. */
  env: Environment;
  inherited: Environment;
}

/** What keeps one request apart from the user's checkout, environments and caches. */
export interface Isolation {
  /** These override what a command inherits. A variable that is undefined is not passed on. */
  variables: Environment;
  /** The workspace's steps, after any that the environment needs. */
  setup: SetupStep[];
  /** The folders outside the worktree that its commands need, for a sandbox. */
  folders: { writable: string[]; readable: string[] };
  /** The folders outside the worktree that setup may make, by their paths from the worktree. */
  outputs: string[];
  /** Makes its folders and scripts again, after the worktree was reset. */
  renew: () => Promise<unknown>;
  /** Call it when the worktree is ready for an agent. */
  beforeAgent(): Promise<void>;
}

export async function isolate(inputs: IsolationInputs): Promise<Isolation> {
  const { workspace, inherited } = inputs;
  const project = await describe(inputs);
  // These are emptied for each request, so nothing that an agent cached reaches a rung.
  for (const folder of [project.caches, project.scripts])
    resetFolders(folder, ["."], path.dirname(folder));
  const aboveVenv = path.dirname(project.venv);
  await mkdir(aboveVenv, { recursive: true });
  const target = await cargoTarget(project, inherited);
  const mapped = await withOwnCaches(project, await leadingToWorktree(project, inherited));
  const python = await withOwnPython(project, mapped, workspace.setup);
  const env: Environment = {
    ...python.env,
    ...(target !== null && { CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target }),
  };
  const names = Object.keys({ ...inherited, ...env });
  return {
    variables: Object.fromEntries(
      names
        .filter((name) => env[name] === undefined || env[name] !== inherited[name])
        .map((name) => [name, env[name]]),
    ),
    setup: [...python.setup, ...workspace.setup],
    folders: { writable: [project.caches, aboveVenv], readable: [project.scripts] },
    outputs: [`${path.relative(project.worktree, project.venv)}/`],
    renew: () => isolate(inputs),
    beforeAgent: async () => (target === null ? undefined : ignoreTarget(target)),
  };
}

async function describe(inputs: IsolationInputs): Promise<Project> {
  const { repository, commit, workspace, worktree, caches, env } = inputs;
  const { git } = repository;
  let atHead: Promise<TrackedFiles> | undefined;
  const listHead = async (): Promise<TrackedFiles> => {
    const head = await resolveCommit(git, "HEAD");
    return head === null ? new Map() : trackedFiles(git, head);
  };
  return {
    checkouts: await checkoutNames(repository, env),
    worktree,
    files: await trackedFiles(git, commit),
    filesInCheckout: () => (atHead ??= listHead()),
    env,
    keep: workspace.keep,
    caches: path.join(caches, "job"),
    scripts: path.join(caches, "scripts"),
    venv: path.join(caches, "python/venv"),
  };
}

/** A user who builds elsewhere may never have had a reason to ignore this folder. */
async function ignoreTarget(target: string): Promise<void> {
  // Cargo writes the tag only into a folder that it made, and will not clean one that lacks it.
  const files = {
    ".gitignore": "*\n",
    "CACHEDIR.TAG": "Signature: 8a477f597d28d172789f06886806bc55\n",
  };
  if ((await mkdir(target, { recursive: true })) === undefined) return;
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(target, name), text);
}
