import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import { Readable, type Writable } from "node:stream";
import { PawlError } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { maskSecrets } from "@pawl/process/text";
import { PersistentGit } from "./persistent.ts";

export interface GitOptions {
  input?: string | Uint8Array | Readable;
  /** Takes what git prints, in place of `stdout`. The caller ends it. */
  output?: Writable;
  env?: Environment;
  /** Exit statuses other than 0 that are answers, not errors. */
  accept?: readonly number[];
  /** For commands that may wait on a network or a person. Either ends git and its children. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface GitResult {
  status: number;
  stdout: Buffer;
  stderr: string;
}

export class GitError extends PawlError {
  readonly stderr: string;

  constructor(args: readonly string[], said: string) {
    // Git names a remote by its address, which may hold a token.
    const stderr = maskSecrets(said, []);
    const command = args.find((word, at) => !word.startsWith("-") && args[at - 1] !== "-c");
    super(
      "environment",
      `git ${command ?? ""} failed: ${stderr.trim().slice(-1000)}`,
      "Mend what git reports, then run the same command again.",
    );
    this.stderr = stderr;
  }
}

export class FolderGone extends PawlError {
  constructor(folder: string) {
    super(
      "environment",
      `The folder ${folder} does not exist.`,
      "If it has been moved, run the same command in its new place.",
    );
  }
}

/** Git sets these while a hook or an alias runs. They would point every git at the user's checkout. */
const locatingVariables =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|CONFIG)$/;

/** These override the user's settings, so that no hook runs and git notices every edit. */
const usualSettings = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.ignoreStat=false",
  "core.safecrlf=false",
  "submodule.recurse=false",
  "log.showSignature=false",
  "gc.auto=0",
  // A larger file would go straight into a pack, and drafts are published one by one.
  "core.bigFileThreshold=1024g",
];

export function withoutGitLocation(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !locatingVariables.test(name)));
}

/** Where git writes objects in place of the repository's own folder `objects`. */
export interface Drafts {
  folder: string;
  objects: string;
}

/** Runs git with one working directory, environment and set of settings. */
export class Git {
  readonly cwd: string;
  readonly env: Environment;
  readonly drafts: Drafts | null;
  readonly #settings: readonly string[];
  readonly #persistents = new Map<string, PersistentGit>();
  #direct: Git | undefined;

  constructor(
    cwd: string,
    env: Environment,
    settings: readonly string[] = usualSettings,
    drafts: Drafts | null = null,
  ) {
    this.cwd = cwd;
    this.drafts = drafts;
    this.#settings = settings;
    this.env = {
      ...env,
      LC_ALL: "C",
      GIT_TERMINAL_PROMPT: "0",
      GIT_NO_REPLACE_OBJECTS: "1",
      GIT_LFS_SKIP_SMUDGE: undefined,
      // Each changes which files a path on the command line stands for.
      GIT_LITERAL_PATHSPECS: undefined,
      GIT_GLOB_PATHSPECS: undefined,
      GIT_NOGLOB_PATHSPECS: undefined,
      GIT_ICASE_PATHSPECS: undefined,
      // Otherwise even `git status` rewrites the user's index.
      GIT_OPTIONAL_LOCKS: "0",
    };
  }

  /** A git for another folder. Drafts belong to one repository, so a new `GIT_DIR` drops them. */
  at(cwd: string, env: Environment = {}, settings: readonly string[] = []): Git {
    const drafts = "GIT_DIR" in env ? null : this.drafts;
    return new Git(cwd, { ...this.env, ...env }, [...this.#settings, ...settings], drafts);
  }

  withDrafts(drafts: Drafts | null): Git {
    return new Git(this.cwd, this.env, this.#settings, drafts);
  }

  /** This git without its drafts. Refs are written only through it, so no ref can name a draft. */
  get direct(): Git {
    return this.drafts ? (this.#direct ??= this.withDrafts(null)) : this;
  }

  /** Also reads the objects in that folder. */
  borrowing(objects: string): Git {
    return this.at(this.cwd, alternates(this.env, objects));
  }

  run(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    const { input, output, env, accept = [], timeoutMs, signal } = options;
    return new Promise((resolve, reject) => {
      const child = this.#spawn(args, env);
      const stdout: Buffer[] = [];
      let stderr = "";
      // If the output fails, git's pipe is closed, or git would wait for ever to write to it.
      if (output)
        child.stdout.pipe(output, { end: false }).on("error", () => child.stdout.destroy());
      else child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
      child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
      // If git stops reading, its exit status says why.
      child.stdin.on("error", () => {});
      if (input instanceof Readable) input.on("error", () => child.stdin.end()).pipe(child.stdin);
      else child.stdin.end(input);
      const end = (): void => {
        if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
        stderr += signal?.aborted ? "\nInterrupted." : "\nIt gave no answer in time.";
        process.kill(-child.pid, "SIGTERM");
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(end, timeoutMs);
      signal?.addEventListener("abort", end);
      child.on("error", (cause) => {
        clearTimeout(timer);
        const message = `Could not start git in ${this.cwd}: ${cause.message}`;
        const cure = "Put git 2.38 or later on PATH.";
        reject(
          existsSync(this.cwd)
            ? new PawlError("environment", message, cure, { cause })
            : new FolderGone(this.cwd),
        );
      });
      child.on("close", (status, endedBy) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", end);
        if (status !== null && (status === 0 || accept.includes(status))) {
          resolve({ status, stdout: Buffer.concat(stdout), stderr });
        } else {
          reject(new GitError(args, stderr || `it ended with ${status ?? endedBy}`));
        }
      });
    });
  }

  /** The output without its final newline. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).stdout.toString().replace(/\n$/, "");
  }

  /** The records of a command that was given `-z`. */
  async records(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.run(args, options)).stdout.toString().split("\0").filter(Boolean);
  }

  /** For commands that answer yes or no with 0 or 1. */
  async asks(args: readonly string[]): Promise<boolean> {
    return (await this.run(args, { accept: [1] })).status === 0;
  }

  /** For commands that take one request after another on their input. */
  persistent(args: readonly string[]): PersistentGit {
    const key = args.join(" ");
    const persistent =
      this.#persistents.get(key) ??
      new PersistentGit(
        () => this.#spawn(args),
        (stderr) => new GitError(args, stderr),
      );
    this.#persistents.set(key, persistent);
    return persistent;
  }

  #spawn(args: readonly string[], env?: Environment): ChildProcessWithoutNullStreams {
    const settings = this.#settings.flatMap((setting) => ["-c", setting]);
    // Detached, so that Ctrl+C reaches Pawl alone and git finishes the step that it is in.
    const options = {
      cwd: this.cwd,
      env: { ...this.env, ...this.#draftVariables(), ...env },
      detached: true,
    };
    // Not execa: a run starts git many times for each task, and a start took 4.3 ms of Pawl's own
    // CPU with execa against 2.3 ms with `spawn`. `pawl status` would also have to load it.
    return spawn("git", [...settings, ...args], options);
  }

  #draftVariables(): Environment {
    if (this.drafts === null) return {};
    const { folder, objects } = this.drafts;
    // LFS goes by the alternates alone.
    return { GIT_OBJECT_DIRECTORY: folder, ...alternates(this.env, folder, objects) };
  }
}

function alternates(env: Environment, ...folders: string[]): Environment {
  const quoted = folders.map((folder) => (/[:"]/.test(folder) ? JSON.stringify(folder) : folder));
  const all = [...quoted, env.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean);
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: all.join(":") };
}
