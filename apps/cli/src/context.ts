import { realpathSync, statSync } from "node:fs";
import { openHost, PawlError, type Host, type RunSelector } from "@pawl/host";
import type { Typed } from "./format/next.ts";

export interface GlobalOptions {
  C?: string;
  run?: string;
  json?: boolean;
}

export interface Context {
  which: RunSelector;
  typed: Typed;
  json: boolean;
}

/** What the global options mean for any command. */
export function contextOf(globals: GlobalOptions): Context {
  const cwd = realFolder(globals.C);
  return {
    which: { cwd, runId: globals.run },
    typed: { program: programName(), cwd, directory: globals.C, runId: globals.run },
    json: globals.json === true,
  };
}

export async function withHost<T>(
  use: (host: Host) => Promise<T>,
  options?: Parameters<typeof openHost>[0],
): Promise<T> {
  const host = await openHost(options);
  try {
    return await use(host);
  } finally {
    host.close();
  }
}

/** Someone who runs Pawl from its clone has no `pawl` on the PATH. */
export function programName(): string {
  const { npm_package_name: name, npm_lifecycle_event: script } = process.env;
  return name === "pawl" && script === "start" ? "npm start --" : "pawl";
}

/** Resolves links, as git does in the paths that it reports. */
function realFolder(named: string | undefined): string {
  const folder = named ?? ".";
  try {
    if (statSync(folder).isDirectory()) return realpathSync.native(folder);
  } catch {
    // A folder that is missing and one that cannot be read get the same message.
  }
  if (named === undefined)
    throw new PawlError(
      "usage",
      "The folder that you are in is gone, or cannot be read.",
      "Go to your project with `cd`, or name it with -C.",
    );
  throw new PawlError("usage", `Cannot enter the folder ${folder}.`, "Name one that exists.");
}
