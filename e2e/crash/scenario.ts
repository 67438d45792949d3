import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { cli, createProject, planOf } from "../support/project.ts";
import { snapshotCheckout } from "../support/snapshot.ts";
import { kill, processesOf } from "./processes.ts";

export interface Workload {
  /**
   * A `careless` task fails once and then lands, a `stuck` one is blocked, and any other lands.
   * Every `clashing` one adds a line at the same place.
   */
  tasks: string[];
  /** The number of agent slots, and of verify slots. */
  parallel: number;
  /** A careless task that the others wait for, so that they are stacked behind it. */
  leader?: string;
}

export const smallPlan: Workload = { tasks: ["careless", "plain", "stuck"], parallel: 1 };

export const smallTrain: Workload = {
  tasks: ["careless", "clashing1", "clashing2", "plain", "stuck"],
  parallel: 3,
  leader: "careless",
};

const scripts = ["--agent-command", 'sh "$SCRATCH/agent.sh"', "--verify", 'sh "$SCRATCH/rung.sh"'];
const command = ["run", ...scripts, "--attempts", "2", "-n", "0"];
const blockedExitCode = 2;
/** The longest silence. It is less than a lease, so a restart that waits for one to end fails. */
const patienceMs = 25_000;

/** A small but whole project, the one command that works on it, and what was seen on the way. */
export class Scenario {
  readonly project = createProject({
    ".gitignore": "deps/\n*.junk\n",
    "check.sh": "test ! -e broken\n",
    "work/README.md": "One pair of files for each task.\n",
    "work/list": "",
    "pawl.config.json": JSON.stringify({ setup: 'sh "$SCRATCH/setup.sh"' }),
  });
  readonly tasks: string[];
  readonly parallel: number;
  readonly checkout: ReturnType<typeof snapshotCheckout>;
  /** The calls whose change was under its ref when the engine that made them died. */
  readonly captured = new Set<string>();
  /** Every commit that the run branch was seen at. */
  readonly tips = new Set<string>();
  /** How each engine was killed, for the message of a failure. */
  readonly story: string[] = [];
  #engines = 0;

  constructor({ tasks, parallel, leader = "" }: Workload) {
    const { project } = this;
    this.tasks = tasks;
    this.parallel = parallel;
    Object.assign(project.env, { PARALLEL: String(parallel), LEADER: leader });
    fs.cpSync(new URL("scripts", import.meta.url), project.scratch, { recursive: true });
    // The watchdog inherits nothing but PATH, and it has to be recognised too.
    project.env.PATH += `${path.delimiter}${project.scratch}/bin`;

    project.write({ "staged.txt": "Staged\n" });
    project.git("add", "staged.txt");
    project.write({
      "README.md": "# Edited\n",
      "notes.txt": "Untracked\n",
      "prd.json": planOf(tasks.map((id) => ({ id, title: `Do ${id}` }))),
    });
    this.checkout = snapshotCheckout(project);
  }

  /** Runs the command once. True if it was killed, false if it ended as it should. */
  async runEngine(preload: string, env: object, onStart?: (engine: ChildProcess) => void) {
    const { project } = this;
    const url = new URL(`preload/${preload}.mjs`, import.meta.url).href;
    const slots = ["--parallel", "--verify-slots"].flatMap((flag) => [flag, String(this.parallel)]);
    const engine = spawn(process.execPath, ["--import", url, cli, ...command, ...slots], {
      cwd: project.dir,
      env: { ...project.env, ...env, ENGINE_NUMBER: String(++this.#engines) },
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    onStart?.(engine);
    let isStuck = false;
    const timer = setTimeout(() => (isStuck = engine.kill("SIGKILL")), patienceMs);
    let stderr = "";
    engine.stderr?.setEncoding("utf8").on("data", (text) => {
      stderr += text;
      timer.refresh();
    });
    const [code, signal] = await once(engine, "close");
    clearTimeout(timer);

    if (isStuck) throw new Error(`The engine hung:\n${stderr}`);
    if (signal !== "SIGKILL" && code !== blockedExitCode) {
      throw new Error(`The engine ended with ${code ?? signal}:\n${stderr}`);
    }
    this.#observe();
    return signal === "SIGKILL";
  }

  calls() {
    return this.project.lines("calls").map((line) => {
      const [id = "", round = "", engine] = line.split(" ");
      return { id, task: id.split("/")[0], round, engine: Number(engine) };
    });
  }

  /** The attempts' refs, by the id of the call. */
  changes() {
    const refs = this.project.git("for-each-ref", "--format=%(refname)", "refs/pawl");
    const matches = refs.matchAll(/^.*\/(\w+)-\w+\/(\d+)$/gm);
    return new Map([...matches].map(([ref, task, attempt]) => [`${task}/${attempt}`, ref]));
  }

  #observe() {
    const changes = this.changes();
    for (const { id, engine } of this.calls()) {
      if (engine === this.#engines && changes.has(id)) this.captured.add(id);
    }
    const tip = this.project.git("for-each-ref", "--format=%(objectname)", "refs/heads/pawl/prd");
    if (tip) this.tips.add(tip);
  }

  async dispose() {
    for (const { pid } of processesOf(this.project)) kill(pid);
    await this.project.dispose();
  }
}
