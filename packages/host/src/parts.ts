import { mkdir, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { Home, Store, type Persistence } from "@pawl/engine";
import type { Agent, CommandCall, CommandFacts } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { announcer, taskAnnouncer } from "./news/announce.ts";

/** The agents and rungs that a program has given to the library, by name. */
export interface Custom {
  agents: ReadonlyMap<string, (model: string | undefined) => Agent>;
  rungs: ReadonlyMap<string, (call: CommandCall) => Promise<CommandFacts>>;
}

/** What every operation of a host works with. */
export interface Parts extends Persistence {
  home: Home;
  env: Environment;
  custom?: Custom;
}

export async function openParts(dir: string | undefined, env: Environment): Promise<Parts> {
  const wanted = path.resolve(dir ?? defaultHome(env));
  try {
    // Logs and worktrees hold source code and whatever the agents printed.
    await mkdir(wanted, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new PawlError(
      "environment",
      `Cannot use ${wanted} as the Pawl home: ${(cause as Error).message}`,
      "Set PAWL_HOME to a folder that you can write to.",
      { cause },
    );
  }
  const home = new Home(await realpath(wanted));
  const [store, clock] = [new Store(home.database), Date.now];
  const news = { announce: announcer(store, clock), announceTask: taskAnnouncer(store, clock) };
  return { home, store, clock, env, ...news };
}

function defaultHome(env: Environment): string {
  const state = env.XDG_STATE_HOME || path.join(env.HOME || homedir(), ".local", "state");
  return env.PAWL_HOME || path.join(state, "pawl");
}
