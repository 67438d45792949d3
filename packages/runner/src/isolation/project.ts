import { mkdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { foldersAbove, type Repository } from "@pawl/git";
import { isWithin, type Environment } from "@pawl/process";
import { checkoutsOf } from "../personal-files.ts";
import type { TrackedFiles } from "./tracked-files.ts";

/** What a request's environment is made from. */
export interface Project {
  /** The user's checkout under each of its names, and the main one if that is a linked worktree. */
  checkouts: string[];
  worktree: string;
  /** The files of the request's commit. */
  files: TrackedFiles;
  /** The files of the commit that the user has checked out. */
  filesInCheckout(): Promise<TrackedFiles>;
  /** The user's whole environment. */
  env: Environment;
  /** As in `Workspace`. */
  keep: string[];
  /** A folder outside the worktree that is emptied for each request. Commands may write to it. */
  caches: string;
  /** The same, for Pawl's own scripts. Commands only read it. */
  scripts: string;
  /** Where setup makes a Python environment: outside, where no tool that walks the project sees it. */
  venv: string;
}

/** The shell may know the checkout by a path with a link in it, and so may an activated environment. */
export async function checkoutNames(
  repository: Repository,
  { PWD = "", VIRTUAL_ENV = "", PYTHONPATH = "", PATH = "" }: Environment,
): Promise<string[]> {
  const real = checkoutsOf(repository);
  const named = [PWD, VIRTUAL_ENV, PYTHONPATH, PATH].flatMap((list) => list.split(path.delimiter));
  const folders = [...new Set(named.flatMap((entry) => foldersAbove(`${entry}/.`)))]
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.resolve(folder));
  const targets = await Promise.all(folders.map((folder) => realpath(folder).catch(() => "")));
  const aliases = folders.filter((_, index) => real.includes(targets[index] ?? ""));
  return [...new Set([...real, ...aliases])];
}

/** Where a path lies in the checkout, with "" for its top. Null for any other path. */
export function inCheckout(
  { checkouts, worktree }: Pick<Project, "checkouts" | "worktree">,
  file: string,
): string | null {
  if (!path.isAbsolute(file) || isWithin(file, worktree)) return null;
  const checkout = checkouts.find((folder) => isWithin(file, folder));
  return checkout === undefined ? null : path.relative(checkout, file);
}

/** Writes a program for the POSIX shell. */
export async function writeScript(file: string, lines: readonly string[]): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, ["#!/bin/sh", ...lines, ""].join("\n"), { mode: 0o755 });
}
