import { existsSync } from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";
import { markerVariable, type Mark } from "./marker.ts";
import { oneLine } from "./one-line.ts";
import type { ProcessEnding, ProcessSpec } from "./spec.ts";
import { stamped } from "./stamp/starter.ts";

export interface Child {
  pid: number;
  stdout: Readable;
  stderr: Readable;
  /** Does not wait for the streams, which a grandchild may hold open. */
  exited: Promise<ProcessEnding>;
  /** Stops waiting for a child that could not be ended, so that it does not keep Pawl alive. */
  release(): void;
}

/** Starts the command as the leader of a new session. If it cannot, it gives a promise of the reason. */
export function start(spec: ProcessSpec, mark: Mark): Child | Promise<string> {
  const { file, args, argv0 } = stamped(spec.command, mark.stamp);
  const marks = { [markerVariable(spec.supervision.marker)]: "1", [mark.variable]: "1" };
  try {
    const subprocess = execa(file, args, {
      argv0,
      cwd: spec.cwd,
      // Some agents trust PWD over their real directory, and would work in the user's checkout.
      env: { ...spec.env, ...marks, PWD: path.resolve(spec.cwd) },
      extendEnv: false,
      detached: true,
      buffer: false,
    });
    const { pid, stdin, stdout, stderr } = subprocess;
    // execa settles only when the streams have closed, so it is asked only why nothing started.
    const failure = subprocess.catch((error: unknown) => error);
    if (pid === undefined) return failure.then((error) => explain(error, spec));

    // A child is free not to read its input.
    stdin.on("error", () => {}).end(spec.input);
    const exited = new Promise<ProcessEnding>((resolve) => {
      subprocess.once("exit", (code, signal) =>
        resolve(
          code === null ? { kind: "signalled", signal: String(signal) } : { kind: "exited", code },
        ),
      );
    });
    const release = (): void => {
      stdin.destroy();
      subprocess.unref();
    };
    return { pid, stdout, stderr, exited, release };
  } catch (error) {
    // execa refuses some commands outright, such as one with a null byte in it.
    return Promise.resolve(explain(error, spec));
  }
}

export function explain(error: unknown, { command: [program], cwd }: ProcessSpec): string {
  const { code, message, cause } = error as NodeJS.ErrnoException;
  if (!existsSync(cwd)) return `the folder ${cwd} does not exist`;
  if (code === "ENOENT") return `${program} was not found`;
  if (code === "EACCES") return `${program} is not executable`;
  // execa's own message repeats the whole command, which may hold a prompt.
  const said = cause instanceof Error ? cause.message : message;
  return `${program} could not be started: ${oneLine(said, 200)}`;
}
