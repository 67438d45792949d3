import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { safePath } from "./safe-path.ts";

export const cli = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

/** The global setup names the preload, once the cache has a folder. */
export const codeCache = process.env.E2E_CODE_CACHE
  ? ["--require", process.env.E2E_CODE_CACHE]
  : [];

/** A plan in Pawl's own format: `T1`, `T2`… with whatever each object adds. */
export function planOf(tasks: number | object[]) {
  const extras = typeof tasks === "number" ? Array.from({ length: tasks }, () => ({})) : tasks;
  const list = extras.map((extra, index) => ({
    id: `T${index + 1}`,
    title: `Write file ${index + 1}`,
    passes: false,
    ...extra,
  }));
  return `${JSON.stringify({ tasks: list }, null, 2)}\n`;
}

/** What an honest agent does for any task. */
export const doTask = 'echo "$PAWL_TASK_ID" > "$PAWL_TASK_ID.txt"';

/** A ladder that is red while a file called `broken` exists. */
export const verify = ["--verify", "test ! -e broken"];

/** For a project that uses npm: it must never ask a registry. */
export const offlineNpmrc = "offline=true\naudit=false\nfund=false\nupdate-notifier=false\n";

/** A scratch repository with these files committed, removed when the test ends. */
export function createProject(files: Record<string, string> = {}, name = "project") {
  const project = createFolder(name);
  project.git("init", "-q", "-b", "main");
  project.commit({ "README.md": "# Sample\n", ...files }, "Start");
  return project;
}

/** The same with no repository in it. */
export function createFolder(name = "project") {
  const project = new Project(
    fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "pawl-e2e-"))),
    name,
  );
  onTestFinished(() => project.dispose());
  return project;
}

/** A folder with a HOME and a Pawl home of its own, and nothing of the machine's but PATH. */
export class Project {
  readonly scratch: string;
  readonly dir: string;
  readonly home: string;
  readonly env: Record<string, string | undefined>;
  /** What `pawl()` starts. */
  program = [process.execPath, ...codeCache, cli];
  readonly #started: { kill(signal: "SIGKILL"): unknown }[] = [];

  constructor(scratch: string, name = "project") {
    this.scratch = scratch;
    this.dir = path.join(scratch, name);
    this.home = path.join(scratch, "pawl-home");
    const HOME = path.join(scratch, "user");
    // Agents and rungs leave word of themselves in $SCRATCH, which no attempt throws away.
    this.env = {
      PATH: safePath(),
      HOME,
      PAWL_HOME: this.home,
      SCRATCH: scratch,
      GIT_CONFIG_NOSYSTEM: "1",
    };
    for (const folder of [this.dir, HOME]) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(
      path.join(HOME, ".gitconfig"),
      "[user]\nname = Test User\nemail = user@example.com\n",
    );
  }

  /** Starts the built CLI. Await it for its result; a non-zero exit does not throw. */
  pawl(...args: string[]) {
    const child = execa(this.program[0], [...this.program.slice(1), ...args], {
      cwd: this.dir,
      env: this.env,
      extendEnv: false,
      reject: false,
      // Else a TERM becomes a KILL after five seconds, which a busy machine may need.
      forceKillAfterDelay: false,
      stdin: "ignore",
    });
    this.#started.push(child);
    return child;
  }

  /** The same, for a command that has to end with this code. */
  async exits(code: number, ...args: string[]) {
    const result = await this.pawl(...args);
    if (result.exitCode !== code)
      throw new Error(`pawl ${args.join(" ")} ended with ${result.exitCode}:\n${result.stderr}`);
    return result;
  }

  /** Each task's state, by its id. */
  async states() {
    const { tasks } = await this.status();
    return Object.fromEntries(
      tasks.map(({ id, state }: { id: string; state: string }) => [id, state]),
    );
  }

  /** `pawl run` with a shell script as the agent. Its calls and prompts are recorded. */
  run(script: string, ...args: string[]) {
    return this.pawl("run", "--agent-command", this.agent(script), ...args);
  }

  /** The command for an agent that runs the script. */
  agent(script: string) {
    const record = [
      'cat > "$SCRATCH/prompt-$PAWL_TASK_ID-$PAWL_ATTEMPT"',
      'echo "$PAWL_TASK_ID/$PAWL_ATTEMPT" >> "$SCRATCH/calls"',
    ];
    // Renamed into place, since an earlier agent may still be reading the old one.
    fs.writeFileSync(path.join(this.scratch, "agent.new"), [...record, script, ""].join("\n"));
    fs.renameSync(path.join(this.scratch, "agent.new"), path.join(this.scratch, "agent.sh"));
    return 'sh "$SCRATCH/agent.sh"';
  }

  /** The agent's calls so far, such as `T1/2` for the second attempt at T1. */
  calls() {
    return this.lines("calls");
  }

  prompt(task: string, attempt = 1) {
    return fs.readFileSync(path.join(this.scratch, `prompt-${task}-${attempt}`), "utf8");
  }

  /** The lines of a file in $SCRATCH; none if it is not there. */
  lines(name: string) {
    const file = path.join(this.scratch, name);
    return fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  }

  async status(...args: string[]) {
    const { stdout, stderr, exitCode } = await this.pawl("status", "--json", ...args);
    if (exitCode !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  git(...args: string[]) {
    const options = { cwd: this.dir, env: this.env, encoding: "utf8", stdio: "pipe" } as const;
    return execFileSync("git", args, options).trimEnd();
  }

  write(files: Record<string, string | Uint8Array>) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.resolve(this.dir, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
    }
  }

  read(name: string) {
    return fs.readFileSync(path.resolve(this.dir, name), "utf8");
  }

  commit(files: Record<string, string>, message = "A person's commit") {
    this.write(files);
    this.git("add", "-f", "--", ...Object.keys(files));
    this.git("commit", "-q", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  /** The ids in the `Pawl-Task` trailers of a branch, oldest first. */
  landed(branch = "pawl/prd") {
    const format = "--format=%(trailers:key=Pawl-Task,valueonly)";
    return this.git("log", "--reverse", format, branch, "--").split("\n").filter(Boolean);
  }

  /** A file on a branch or commit, with its final newline. */
  show(file: string, ref = "pawl/prd") {
    const options = { cwd: this.dir, env: this.env, encoding: "utf8", stdio: "pipe" } as const;
    return execFileSync("git", ["cat-file", "blob", `${ref}:${file}`], options);
  }

  filesOn(ref = "pawl/prd") {
    return this.git("ls-tree", "-r", "-z", "--name-only", ref).split("\0").filter(Boolean);
  }

  async dispose() {
    for (const child of this.#started) child.kill("SIGKILL");
    await fs.promises.rm(this.scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}
