import { existsSync } from "node:fs";
import type { HandedIn, RunStatus } from "@pawl/host";
import { shellQuote } from "@pawl/process";
import { contextOf, type GlobalOptions } from "../context.ts";
import { withErrand } from "../errand.ts";
import { shortCommit } from "../format/amount.ts";
import { block, bold, cyan, dim, green, red, yellow, type Line } from "../format/line.ts";
import { nextLines, operand, pawl, suggestionLines, type Typed } from "../format/next.ts";
import { warningLines } from "../format/opening.ts";
import { shownRun } from "../shown-run.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export interface HandOptions {
  from?: number;
  accept?: boolean;
  noVerify?: boolean;
}

type Request = HandOptions & { taskId: string };

/** The folder is alone on stdout, for `cd "$(pawl open T1)"`. */
export function open(request: Request, globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand(request.taskId, async (host, signal, { onProgress }) => {
    const opened = await host.open({ ...which, ...request, signal }, onProgress);
    if (json) printJson(opened);
    else print([[opened.folder]]);
    const holds =
      opened.attempt === null
        ? "the tip"
        : `the tip, and the change of attempt ${opened.attempt} uncommitted`;
    tell([
      [
        opened.wasOpen
          ? "It was open already, and is left as it is."
          : `The folder holds ${holds}.`,
      ],
      ...warningLines(opened.warnings),
      ...suggestionLines([pawl(typed, "done", ...operand(request.taskId))]),
    ]);
    return 0;
  });
}

/** Exits 1 if the change is red. */
export function done(request: Request, globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand(request.taskId, async (host, signal, listener) => {
    // The working folder may be the one that is about to go.
    const { id: runId, checkout } = await host.status(which);
    const same = { cwd: checkout, runId };
    const handed = await host.done({ ...same, ...request, signal }, listener);
    if (json) printJson(handed);
    else tell(handedLines(handed));
    tell(warningLines(handed.warnings));
    const run = await shownRun(host, same, await host.status(same));
    if (handed.result === "red") tell(suggestionLines(afterRed(handed, run, typed)));
    else if (existsSync(which.cwd)) tell(nextLines(run, { ...typed, resumes: true }));
    else tell([[], ["The folder is gone, so go back: ", cyan(`cd ${shellQuote(checkout)}`)]]);
    return handed.result === "red" ? 1 : 0;
  });
}

function handedLines(handed: HandedIn): Line[] {
  const id = bold(handed.task);
  if (handed.result === "landed")
    return [
      [green("✓ "), id, " landed as ", dim(shortCommit(handed.commit)), "."],
      ...handed.flags.map(({ kind, message }): Line => [
        yellow("! "),
        `It is flagged ${kind}: ${message}`,
      ]),
    ];
  // The advice in a note is for agents.
  const facts = handed.note.replace(/^Do differently: .*\n?/m, "");
  const stays: Line[] = handed.folder ? [[`Your files stay in ${handed.folder}`]] : [];
  return [[red("✗ "), id, " has not landed:"], ...block(facts, "  | "), ...stays];
}

function afterRed({ task: id, folder }: HandedIn, run: RunStatus, typed: Typed): string[] {
  const mend = pawl(typed, folder ? "done" : "open", ...operand(id));
  const isRejected = run.tasks.some((task) => task.id === id && task.acceptable);
  const accept = id.startsWith("-") ? ["--accept", ...operand(id)] : [id, "--accept"];
  return folder && isRejected ? [mend, pawl(typed, "done", ...accept)] : [mend];
}
