import path from "node:path";
import { PawlError, type FannedOut, type FanOutRequest, type ItemSource } from "@pawl/host";
import { contextOf, withHost, type Context, type GlobalOptions } from "../context.ts";
import { exitCodeOf } from "../exit-code.ts";
import { counted } from "../format/amount.ts";
import { progressLines } from "../format/event.ts";
import { dim, yellow } from "../format/line.ts";
import { operand, pawl, suggestionLines } from "../format/next.ts";
import { proposedLines } from "../format/plan.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export interface FanOutOptions extends Pick<
  FanOutRequest,
  "verify" | "group" | "byImports" | "out" | "force"
> {
  each?: string[];
  eachLine?: string;
  eachFailure?: boolean;
  task?: string;
}

const MOST_SHOWN = 30;

export async function fanOut(
  operands: string[],
  options: FanOutOptions,
  globals: GlobalOptions,
): Promise<number> {
  const context = contextOf(globals);
  const { verify, group, byImports, out, force } = options;
  const source = sourceOf(options, operands);
  const task = taskOf(options);
  const stop = listenForSignals(() => tell([["Stopping."]]));
  try {
    const fanned = await withHost((host) =>
      host.fanOut({
        cwd: context.which.cwd,
        source,
        task,
        verify,
        group,
        byImports,
        out,
        force,
        signal: stop.signal,
        onProgress: (progress) => tell(progressLines(progress, "rung")),
      }),
    );
    if (context.json) printJson(fanned);
    else show(fanned, source, context);
    return exitCodeOf(fanned.result === "written" ? "complete" : "interrupted", stop.received());
  } finally {
    stop.release();
  }
}

function sourceOf({ each, eachLine, eachFailure }: FanOutOptions, operands: string[]): ItemSource {
  if (each === undefined && eachLine === undefined && !eachFailure) {
    throw new PawlError(
      "usage",
      "--task, --verify, --group and --by-imports need --each, --each-line or --each-failure.",
      "For example: pawl plan --each 'src/**/*.js' --task 'Convert {file} to TypeScript'",
    );
  }
  if (operands.length > 0) {
    throw new PawlError(
      "usage",
      `A plan with a task for each item takes no spec, but got "${operands[0]}".`,
      "Put the glob, command and task in quotes, so that the shell leaves them whole.",
    );
  }
  if (each !== undefined) return { kind: "glob", globs: each };
  return eachLine === undefined ? { kind: "failures" } : { kind: "lines", command: eachLine };
}

function taskOf({ task, eachFailure }: FanOutOptions): string {
  if (task !== undefined) return task;
  if (eachFailure) return "Fix the failures in {file}";
  throw new PawlError(
    "usage",
    "--task is missing.",
    "Say what to do with each item, as in --task 'Convert {file} to TypeScript'.",
  );
}

function show(fanned: FannedOut, source: ItemSource, { which, typed }: Context): void {
  if (fanned.result === "interrupted") return tell([["Nothing was written."]]);
  const { tasks, added, warnings } = fanned;
  const file = path.relative(which.cwd, fanned.file);
  const kept = tasks.length - added.length;
  print(proposedLines(tasks.slice(kept, kept + MOST_SHOWN)));
  const summary =
    kept === 0
      ? `Wrote ${counted(added.length, "task")} to ${file}.`
      : `Added ${counted(added.length, "task")} to ${file}, and kept ${kept}.`;
  const flags = source.kind === "failures" ? ["--ratchet"] : [];
  tell([
    ...(added.length > MOST_SHOWN ? [[dim(`and ${added.length - MOST_SHOWN} more`)]] : []),
    ...warnings.map((warning) => [yellow(warning)]),
    [summary],
    ...suggestionLines([pawl(typed, "run", ...operand(file), ...flags)]),
  ]);
}
