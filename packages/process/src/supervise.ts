import { watchLimits } from "./limits.ts";
import { newCommandMark, type Mark } from "./marker.ts";
import { Log } from "./output/log.ts";
import { readOutput } from "./output/read-output.ts";
import { inSandbox } from "./sandbox/launch.ts";
import { StreamMask } from "./secrets/stream-mask.ts";
import type { OutputStream, ProcessEnding, ProcessResult, ProcessSpec } from "./spec.ts";
import { starterError } from "./stamp/starter.ts";
import { explain, start, type Child } from "./start.ts";
import { processTable } from "./table/process-table.ts";
import { endDescendants } from "./terminate/descendants.ts";
import { watchGroup, watchMark } from "./terminate/watchdog.ts";

type Outcome = Omit<ProcessResult, "durationMs">;

/**
 * Runs a command, and resolves once neither it nor anything it started is left. Whatever the child
 * does is an ending. If the log cannot be written or `onLine` throws, the child is ended and that
 * error is thrown. So is a `SandboxError`.
 */
export async function supervise(spec: ProcessSpec): Promise<ProcessResult> {
  const started = performance.now();
  const { signal, sandbox } = spec.supervision;
  const outcome = signal.aborted
    ? silent({ kind: "aborted" })
    : await (sandbox ? inSandbox(spec, sandbox, run) : run(spec));
  return { ...outcome, durationMs: Math.round(performance.now() - started) };
}

async function run(spec: ProcessSpec): Promise<Outcome> {
  const log = new Log(spec.supervision.logFile);
  const mark = newCommandMark(spec.supervision.marker);
  const unwatch = watchMark(mark);
  try {
    const child = start(spec, mark);
    if (child instanceof Promise) return silent({ kind: "not-started", reason: await child });
    const outcome = await monitor(child, mark, log, spec);
    const error = starterError(outcome.ending, outcome.stderrTail);
    return error ? silent({ kind: "not-started", reason: explain(error, spec) }) : outcome;
  } finally {
    unwatch();
    log.close();
  }
}

async function monitor(child: Child, mark: Mark, log: Log, spec: ProcessSpec): Promise<Outcome> {
  const { onLine, supervision } = spec;
  const root = processTable.find(child.pid);
  const unwatch = watchGroup(child.pid);
  const limits = watchLimits(supervision, spec.isBusy);
  const errors: unknown[] = [];

  const read = (stream: OutputStream): (() => Promise<string>) => {
    const mask = new StreamMask(supervision.secrets ?? []);
    const isUnlogged = stream === "stdout" ? spec.isUnlogged : undefined;
    const takeLine = (line: string): void => {
      if (isUnlogged?.(line) === false) log.append(mask.push(Buffer.from(`${line}\n`)));
      onLine?.(line, stream);
    };
    return readOutput(child[stream], {
      onChunk(chunk) {
        limits.noteOutput();
        if (!isUnlogged) log.append(mask.push(chunk));
      },
      onEnd: () => log.append(mask.end()),
      onLine: onLine || isUnlogged ? takeLine : undefined,
      onError(error) {
        errors.push(error);
        limits.abort();
      },
    });
  };
  const [finishStdout, finishStderr] = [read("stdout"), read("stderr")];

  const ending = await Promise.race([child.exited, limits.reached]);
  limits.cancel();
  let leftRunning = false;
  try {
    leftRunning = await endDescendants(root, mark);
  } catch (error) {
    errors.push(error);
  }
  unwatch();
  child.release();

  const [stdoutTail, stderrTail] = await Promise.all([finishStdout(), finishStderr()]);
  if (errors.length > 0) throw errors[0];
  return { ending, stdoutTail, stderrTail, ...(leftRunning && { leftRunning }) };
}

function silent(ending: ProcessEnding): Outcome {
  return { ending, stdoutTail: "", stderrTail: "" };
}
