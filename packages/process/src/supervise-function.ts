import { inspect } from "node:util";
import { watchLimits } from "./limits.ts";
import { markerVariable, markOf, newMarker } from "./marker.ts";
import { Log } from "./output/log.ts";
import { maskSecrets } from "./secrets/mask.ts";
import type { Environment, ProcessEnding, ProcessSpec } from "./spec.ts";
import { reap } from "./terminate/descendants.ts";
import { watchMark } from "./terminate/watchdog.ts";
import { startTimer } from "./timer.ts";

interface FunctionSpec extends Pick<ProcessSpec, "env" | "supervision"> {
  onLine?: (line: string) => void;
}

export interface FunctionContext {
  env: Environment;
  signal: AbortSignal;
  log: (line: string) => void;
}

export type FunctionOutcome<Value> =
  | { kind: "returned"; value: Value }
  | { kind: "threw"; error: unknown }
  /** The function reached a limit, and returned when it was asked to stop. */
  | { kind: "stopped"; ending: ProcessEnding }
  /** The function reached a limit, and did not return when it was asked to stop. */
  | { kind: "runaway" };

export const functionGraceMs = 10_000;

/**
 * Like `supervise`, for a function of this process, which can only be asked to stop. The processes
 * that it starts with its `env` are ended when it is done.
 */
export async function superviseFunction<Value>(
  { env, supervision, onLine }: FunctionSpec,
  call: (context: FunctionContext) => Value | Promise<Value>,
): Promise<FunctionOutcome<Value>> {
  if (supervision.signal.aborted) return { kind: "stopped", ending: { kind: "aborted" } };
  const [file, marker, stop] = [new Log(supervision.logFile), newMarker(), new AbortController()];
  const [limits, unwatch] = [watchLimits(supervision), watchMark(markOf(marker))];
  let isOver = false;
  const log = (value: unknown): void => {
    if (isOver) return;
    const line = textOf(value);
    limits.noteOutput();
    file.append(Buffer.from(`${maskSecrets(line, supervision.secrets ?? [])}\n`));
    onLine?.(line);
  };
  const marked = {
    ...env,
    [markerVariable(supervision.marker)]: "1",
    [markerVariable(marker)]: "1",
  };
  const settled = Promise.resolve({ env: marked, signal: stop.signal, log })
    .then(call)
    .then(
      (value): FunctionOutcome<Value> => ({ kind: "returned", value }),
      (error: unknown): FunctionOutcome<Value> => ({ kind: "threw", error }),
    );

  try {
    const first = await Promise.race([
      settled,
      limits.reached.then((ending) => ({ kind: "stopped" as const, ending })),
    ]);
    stop.abort();
    await reap(marker);
    const hasEnded = await endsInTime(settled);
    // The function may have started more processes while it was stopping.
    if (first.kind === "stopped") await reap(marker);
    return hasEnded ? first : { kind: "runaway" };
  } finally {
    isOver = true;
    limits.cancel();
    unwatch();
    file.close();
  }
}

/** `log` may be a stream's listener, where a throw would end the whole program. */
function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  return Buffer.isBuffer(value) ? value.toString().replace(/\n$/, "") : inspect(value);
}

function endsInTime(settled: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = startTimer(functionGraceMs, () => resolve(false));
    void settled.then(() => {
      timer.cancel();
      resolve(true);
    });
  });
}
