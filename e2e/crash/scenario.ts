import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { cli, createProject, planOf, type Project } from "../support/project.ts";
import { snapshotCheckout } from "../support/snapshot.ts";
import { kill, processesOf } from "./processes.ts";
import { Remote } from "./remote.ts";

export interface Setting {
  /**
   * A `careless` task fails once and then lands, a `stuck` one is blocked, and any other lands.
   * Every `clashing` one adds a line at the same place.
   */
  tasks: string[];
  /** The number of agent slots, and of verify slots. */
  parallel: number;
  /** A careless task that the others wait for, so that they are stacked behind it. */
  leader?: string;
  /** More files for the first commit, more of the configuration, and more flags for `pawl run`. */
  files?: Record<string, string>;
  config?: object;
  flags?: string[];
  /** The run branch, if it is not the plan's. */
  branch?: string;
  /** Whether the base is the remote's, and whether the run has `--push`. */
  follows?: boolean;
  pushes?: boolean;
}

export interface Command {
  args: string[];
  exitCode: number;
  /** How it is refused, if it is repeated when its work has been done. */
  needless?: string;
}

interface Start {
  command?: Command;
  env?: object;
  onStart?: (engine: ChildProcess) => void;
}

export const isStuck = (id: string) => id.startsWith("stuck");
export const isClashing = (id: string) => id.startsWith("clashing");

export const smallPlan: Setting = { tasks: ["careless", "plain", "stuck"], parallel: 1 };

export const smallTrain: Setting = {
  tasks: ["careless", "clashing1", "clashing2", "plain", "stuck"],
  parallel: 3,
  leader: "careless",
};

const scripts = ["--agent-command", 'sh "$SCRATCH/agent.sh"', "--verify", 'sh "$SCRATCH/rung.sh"'];
const blockedExitCode = 2;
/** The longest silence. It is less than a lease, so a restart that waits for one to end fails. */
const patienceMs = 25_000;

/** A small but whole project, the command that runs it, and what was seen on the way. */
export class Scenario {
  readonly project: Project;
  readonly remote: Remote | null;
  readonly branch: string;
  readonly pushes: boolean;
  readonly run: Command;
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
  #ended = 0;
  #wasKilled = false;

  constructor(setting: Setting) {
    const { tasks, parallel, leader = "", branch = "pawl/prd", follows, pushes = false } = setting;
    const project = createProject({
      ".gitignore": "deps/\n*.junk\n",
      "check.sh": "test ! -e broken\n",
      "work/README.md": "One pair of files for each task.\n",
      "work/list": "",
      "pawl.config.json": JSON.stringify({ setup: 'sh "$SCRATCH/setup.sh"', ...setting.config }),
      ...setting.files,
    });
    this.project = project;
    this.branch = branch;
    this.pushes = pushes;
    this.tasks = tasks;
    this.parallel = parallel;
    Object.assign(project.env, { PARALLEL: String(parallel), LEADER: leader, BRANCH: branch });
    fs.cpSync(new URL("scripts", import.meta.url), project.scratch, { recursive: true });
    // The watchdog inherits nothing but PATH, and it has to be recognised too.
    project.env.PATH += `${path.delimiter}${project.scratch}/bin`;
    this.remote = follows || pushes ? new Remote(project) : null;

    const slots = ["--parallel", "--verify-slots"].flatMap((flag) => [flag, String(parallel)]);
    const args = ["run", ...scripts, "--attempts", "2", "-n", "0", ...slots];
    if (follows) args.push("--base", "origin/main");
    if (pushes) args.push("--push");
    this.run = {
      args: [...args, ...(setting.flags ?? [])],
      exitCode: tasks.some(isStuck) ? blockedExitCode : 0,
    };

    project.write({ "staged.txt": "Staged\n" });
    project.git("add", "staged.txt");
    project.write({
      "README.md": "# Edited\n",
      "notes.txt": "Untracked\n",
      ...(tasks.length > 0 && {
        "prd.json": planOf(tasks.map((id) => ({ id, title: `Do ${id}` }))),
      }),
    });
    this.checkout = snapshotCheckout(project);
  }

  /** Runs a command once, under these flags of Node's. True if it was killed, false if it ended as it should. */
  async runEngine(preload: string[], { command = this.run, env, onStart }: Start) {
    const { project } = this;
    const numbers = { ENGINE_NUMBER: String(++this.#engines), COMMAND_NUMBER: String(this.#ended) };
    const engine = spawn(process.execPath, [...preload, cli, ...command.args], {
      cwd: project.dir,
      env: { ...project.env, ...env, ...numbers },
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    onStart?.(engine);
    let isHung = false;
    const timer = setTimeout(() => (isHung = engine.kill("SIGKILL")), patienceMs);
    let stderr = "";
    engine.stderr?.setEncoding("utf8").on("data", (text) => {
      stderr += text;
      timer.refresh();
    });
    const [code, signal] = await once(engine, "close");
    clearTimeout(timer);

    if (isHung) throw new Error(`The engine hung:\n${stderr}`);
    const isNeedless = this.#wasKilled && command.needless && stderr.includes(command.needless);
    this.#wasKilled = signal === "SIGKILL";
    if (!this.#wasKilled && code !== command.exitCode && !isNeedless)
      throw new Error(`pawl ${command.args[0]} ended with ${code ?? signal}:\n${stderr}`);
    if (!this.#wasKilled) this.#ended++;
    this.#observe();
    return this.#wasKilled;
  }

  calls() {
    return this.project.lines("calls").map((line) => {
      const [id = "", round = "", engine, by] = line.split(" ");
      return { id, task: id.split("/")[0], round, engine: Number(engine), by };
    });
  }

  /** The attempts' refs, by the id of the call. */
  changes(refs = this.#refs()) {
    const matches = refs.matchAll(/^refs\/pawl\/.*\/([\w-]+)-\w+\/(\d+)(?= )/gm);
    return new Map([...matches].map(([ref, task, attempt]) => [`${task}/${attempt}`, ref]));
  }

  #refs() {
    return this.project.git("for-each-ref", "--format=%(refname) %(objectname)");
  }

  #observe() {
    const refs = this.#refs();
    const changes = this.changes(refs);
    for (const { id, engine } of this.calls()) {
      if (engine === this.#engines && changes.has(id)) this.captured.add(id);
    }
    const tip = new RegExp(`^refs/heads/${this.branch} (\\w+)`, "m").exec(refs)?.[1];
    if (tip) this.tips.add(tip);
  }

  async dispose() {
    for (const { pid } of processesOf(this.project)) kill(pid);
    await this.project.dispose();
  }
}
