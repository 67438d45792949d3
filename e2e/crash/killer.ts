import type { ChildProcess } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { codeCache } from "../support/project.ts";
import { childrenOf, commandOf, kill } from "./processes.ts";
import type { Command, Scenario } from "./scenario.ts";

const announcer = fileURLToPath(new URL("preload/announce-work.cjs", import.meta.url));
const preload = [...codeCache, "--require", announcer];

/** Who dies with the engine, by a child's command line. Repeats make a kind more likely. */
const kinds = [
  { name: "the engine alone", takes: () => false },
  { name: "the engine alone", takes: () => false },
  { name: "with its git and watchdog", takes: (command: string) => !command.includes("$SCRATCH") },
  { name: "with all its children", takes: () => true },
];

export interface Aim {
  /** The stage that the delay starts at. */
  from: "preparing" | "working";
  /** In units of the time that this engine took to get there, which follows the machine's load. */
  delay: number;
  /** From 0 up to 1. It chooses who dies with the engine. */
  kind: number;
}

export interface Kill {
  /** Only an engine that is `working` owns the run. */
  stage: string;
  kind: string;
  delayMs: number;
  /** The command lines of its children. */
  children: string[];
  cutGitShort: boolean;
}

/** Runs a command once, and kills it as aimed. Null if it ended first, or there was no aim. */
export async function runAndKill(scenario: Scenario, command: Command, aim?: Aim) {
  let stage = "loading";
  let blow: Omit<Kill, "stage"> | undefined;
  let timer: NodeJS.Timeout | undefined;
  const startedAt = performance.now();

  const onStart = (engine: ChildProcess) => {
    engine.once("exit", () => clearTimeout(timer));
    createInterface(engine.stdio[3] as Readable).on("line", (line) => {
      stage = line;
      if (stage === "finished") clearTimeout(timer);
      if (stage !== aim?.from || timer) return;
      const delayMs = Math.round(aim.delay * (performance.now() - startedAt));
      timer = setTimeout(() => (blow = { delayMs, ...strike(engine, aim.kind) }), delayMs);
    });
  };
  const env = aim && { LINGER: "0.04" };
  const wasKilled = await scenario.runEngine(preload, { command, env, onStart });

  if (!wasKilled && stage !== "finished" && !command.needless)
    throw new Error(`The preload has gone blind: the engine ended as "${stage}".`);
  if (!wasKilled) return null;
  if (!blow) throw new Error("Something else has killed the engine.");
  // By now all that the engine said has been read, so this is the stage that it died in.
  return { ...blow, stage };
}

/** Frozen first, so that the engine neither sees a child die nor starts another. */
function strike(engine: ChildProcess, dice: number) {
  const kind = kinds[Math.floor(dice * kinds.length)]!;
  const pids = engine.kill("SIGSTOP") ? childrenOf(engine.pid!) : [];
  const children = pids.map((pid) => ({ pid, command: commandOf(pid) }));
  const taken = children.filter(({ command }) => kind.takes(command));
  for (const { pid } of taken) {
    kill(-pid);
    kill(pid);
  }
  engine.kill("SIGKILL");
  return {
    kind: kind.name,
    children: children.map(({ command }) => command),
    cutGitShort: taken.some(({ command }) => isGitAtWork(command)),
  };
}

/** A git that waits for requests is there all the time, so killing it says nothing. */
function isGitAtWork(command: string) {
  return command.startsWith("git ") && !/--batch|update-ref .*--stdin/.test(command);
}
