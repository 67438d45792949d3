import type { ChildProcess } from "node:child_process";
import { childrenOf, commandOf, kill } from "./processes.ts";
import { survive } from "./promises.ts";
import type { Scenario } from "./scenario.ts";

const plan = [
  "careless1",
  "clashing1",
  "clashing2",
  "plain1",
  "careless2",
  "plain2",
  "careless3",
  "stuck",
];

const killsPerProject = 30;

/** Who dies with the engine, by a child's command line. Repeats make a kind more likely. */
const kinds = [
  { name: "the engine alone", takes: () => false },
  { name: "the engine alone", takes: () => false },
  { name: "with its git and watchdog", takes: (command: string) => !command.includes("$SCRATCH") },
  { name: "with all its children", takes: () => true },
];

/**
 * Kills engines at random instants, in one project after another, each checked at its end. The
 * projects take turns at the `widths`, which are values of `--parallel`.
 */
export async function killAtRandom(wanted: number, widths: number[], random: () => number) {
  const tally = new Map<string, number>();
  const count = (what: string, more = 1) => tally.set(what, (tally.get(what) ?? 0) + more);
  const kills = () => tally.get("kills") ?? 0;

  async function runAndKill(scenario: Scenario, spanMs: number) {
    // Most fall in recovery or the next task. The rare long ones keep a slow machine moving.
    const delayMs = Math.round(random() * spanMs * (random() < 0.1 ? 4 : 1));
    const kind = kinds[Math.floor(random() * kinds.length)]!;
    let taken: string[] = [];
    const wasKilled = await runWorking(scenario, (engine) => {
      const timer = setTimeout(() => (taken = strike(engine, kind.takes)), delayMs);
      engine.once("exit", () => clearTimeout(timer));
    });
    if (!wasKilled) return false;
    scenario.story.push(`${delayMs} ms into its work, ${kind.name}`);
    count("kills");
    count(`kills: ${kind.name}`);
    count(`kills with --parallel ${scenario.parallel}`);
    if (taken.some(isGitAtWork)) count("kills that cut a git short");
    return true;
  }

  const spansMs = new Map<number, number>();
  for (let turn = 0; kills() < wanted; turn++) {
    const parallel = widths[turn % widths.length]!;
    const spanMs = spansMs.get(parallel) ?? 1000;
    await survive({ tasks: plan, parallel }, async (scenario) => {
      let isOpen = true;
      while (isOpen && kills() < wanted) isOpen = await runAndKill(scenario, spanMs);
      if (isOpen) await runWorking(scenario, () => {});
      // The delays follow the machine's speed, which changes with its load.
      const factor = Math.sqrt(scenario.story.length / killsPerProject);
      spansMs.set(parallel, spanMs * Math.min(2, Math.max(0.5, factor)));
      count("agent calls", scenario.calls().length);
      const rounds = new Set(scenario.calls().map(({ task, round }) => `${task} ${round}`));
      count("agent calls cut short", scenario.calls().length - rounds.size);
      count("tasks landed", scenario.project.landed().length);
    });
    count("projects");
    console.log(`${kills()} of ${wanted} kills survived`);
  }
  return tally;
}

/** A git that waits for requests is there all the time, so killing it says nothing. */
function isGitAtWork(command: string) {
  return command.startsWith("git ") && !command.includes("--batch");
}

/** Calls back once Node has loaded the program, since a kill before then proves nothing. */
function runWorking(scenario: Scenario, onWorking: (engine: ChildProcess) => void) {
  return scenario.runEngine("announce-work", { LINGER: "0.04" }, (engine) =>
    engine.stdio[3]?.once("data", () => onWorking(engine)),
  );
}

/** Frozen first, so that the engine neither sees a child die nor starts another. */
function strike(engine: ChildProcess, takes: (command: string) => boolean) {
  if (!engine.kill("SIGSTOP")) return [];
  const taken = childrenOf(engine.pid!)
    .map((pid) => ({ pid, command: commandOf(pid) }))
    .filter(({ command }) => takes(command));
  for (const { pid } of taken) {
    kill(-pid);
    kill(pid);
  }
  engine.kill("SIGKILL");
  return taken.map(({ command }) => command);
}
