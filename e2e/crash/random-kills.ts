import { runAndKill, type Aim, type Kill } from "./killer.ts";
import { survive } from "./promises.ts";
import { seededRandom } from "./random.ts";
import type { Command, Scenario } from "./scenario.ts";
import { workloads } from "./workloads/all.ts";
import type { Player } from "./workloads/workload.ts";

/** What an engine's children may be doing when it dies, by their command lines. */
const activities = /(?<=\$SCRATCH\/)\w+(?=\.sh)|(?<=^git .* )(?:fetch|push)(?= )/;

const firstSpan = 1.2;

/** Kills engines at random instants, in one project after another, each checked at its end. */
export class Soak {
  readonly tally: Record<string, number> = {};
  readonly #seed: string;
  /** Values of `--parallel`, at which a workload's projects take turns. */
  readonly #widths: number[];
  /** For each workload. After that its commands are left to finish. */
  readonly #mostKills: number;
  /** The longest delay for each kind of command, as an aim counts it. */
  readonly #spans = new Map<string, number>();

  constructor(seed: string, widths: number[], mostKills = Infinity) {
    this.#mostKills = mostKills;
    this.#seed = seed;
    this.#widths = widths;
  }

  killsIn(name: string) {
    return this.tally[`kills in ${name}`] ?? 0;
  }

  /** The project's setting and dice follow from the seed, the workload and its number alone. */
  async project(name: string, number: number) {
    const workload = workloads[name]!;
    const random = seededRandom(`${this.#seed} ${name} ${number}`);
    const widths = workload.isSerial ? [1] : this.#widths;
    const parallel = widths[number % widths.length]!;
    const pushes = workload.mayPush && Math.floor(number / widths.length) % 2 === 0;
    const setting = { parallel, pushes, ...workload.setting };

    const drive = async (scenario: Scenario) => {
      const player: Player = {
        random,
        prepare: (command) => runAndKill(scenario, command),
        finish: (command, kills, afterKill) =>
          this.#finish(scenario, command, { name, random, kills, afterKill }),
      };
      await workload.play(scenario, player);
    };
    await survive(setting, drive, async (scenario) => {
      await workload.expectLanded(scenario);
      this.#count("tasks landed", scenario.project.landed(scenario.branch).length);
    }).catch((error: Error) => {
      const flags = `--parallel ${parallel}${setting.pushes ? " --push" : ""}`;
      error.message = `Workload ${name}, seed ${this.#seed}, project ${number} (${flags}): ${error.message}`;
      throw error;
    });
    this.#count("projects");
  }

  async #finish(
    scenario: Scenario,
    command: Command,
    {
      name,
      random,
      kills,
      afterKill,
    }: { name: string; random: () => number; kills: number; afterKill?: () => void },
  ) {
    const key = [name, scenario.parallel, command.args[0], kills].join();
    // Each kill lengthens the delays and each ending shortens them, which balances at `kills` to one.
    const step = 1.5 ** (1 / kills);
    const scale = (factor: number) =>
      this.#spans.set(key, (this.#spans.get(key) ?? firstSpan) * factor);
    scale(1);
    for (;;) {
      const aim =
        this.killsIn(name) < this.#mostKills ? aimAt(this.#spans.get(key)!, random) : undefined;
      const kill = await runAndKill(scenario, command, aim);
      if (!kill) break;
      this.#record(name, scenario, command, kill);
      if (kill.stage === "working") scale(step);
      afterKill?.();
      // Killing an engine that finds nothing left to do would prove nothing.
      if (kill.stage === "finished") {
        await runAndKill(scenario, command);
        break;
      }
    }
    scale(step ** -kills);
  }

  #record(name: string, scenario: Scenario, { args }: Command, kill: Kill) {
    const doing = new Set(kill.children.flatMap((child) => activities.exec(child)?.[0] ?? []));
    const what = args[0] === "run" ? "run" : args.join(" ");
    const during = doing.size > 0 ? `, during ${[...doing].join(" and ")}` : "";
    scenario.story.push(
      `pawl ${what}: ${kill.stage}, after ${kill.delayMs} ms${during}, ${kill.kind}`,
    );
    if (kill.stage !== "working") return this.#count("more kills, of engines with no run");
    this.#count("kills");
    this.#count(`kills in ${name}`);
    this.#count(`kills of pawl ${args[0]}`);
    this.#count(`kills: ${kill.kind}`);
    this.#count(`kills with --parallel ${scenario.parallel}`);
    for (const activity of doing) this.#count(`kills during ${activity}`);
    if (kill.cutGitShort) this.#count("kills that cut a git short");
  }

  #count(what: string, more = 1) {
    this.tally[what] = (this.tally[what] ?? 0) + more;
  }
}

/** Most fall in recovery or the next task. A few come before the run is taken, and a few are long. */
function aimAt(span: number, random: () => number): Aim {
  const [sort, share, kind] = [random(), random(), random()];
  if (sort < 0.05) return { from: "preparing", delay: share, kind };
  return { from: "working", delay: share * span * (sort < 0.15 ? 3 : 1), kind };
}
