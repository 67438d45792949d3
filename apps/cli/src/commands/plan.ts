import path from "node:path";
import { PawlError, type Config, type Planned } from "@pawl/host";
import { contextOf, withHost, type Context, type GlobalOptions } from "../context.ts";
import { exitCodeOf } from "../exit-code.ts";
import { spend } from "../format/amount.ts";
import { progressLines } from "../format/event.ts";
import { block, dim, yellow } from "../format/line.ts";
import { operand, pawl, suggestionLines } from "../format/next.ts";
import { proposedLines } from "../format/plan.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export interface PlanOptions extends Pick<Config, "agent" | "model" | "agentCommand" | "timeBox"> {
  order?: string;
  out?: string;
  force?: boolean;
}

interface PlanArguments {
  operands: string[];
  agentArgs?: string[];
  options: PlanOptions;
}

const RESULTS = {
  written: "complete",
  questions: "decision",
  failed: "stopped",
  interrupted: "interrupted",
} as const;

export async function plan(args: PlanArguments, globals: GlobalOptions): Promise<number> {
  const context = contextOf(globals);
  const { order, out, force, ...flags } = args.options;
  const source = sourceOf(args.operands, order);
  const stop = listenForSignals(() => tell([["Stopping."]]));
  try {
    const planned = await withHost((host) =>
      host.plan({
        ...source,
        cwd: context.which.cwd,
        out,
        force,
        flags: { ...flags, agentArgs: args.agentArgs },
        signal: stop.signal,
        onProgress: (progress) => tell(progressLines(progress, "plan")),
        onWait: ({ agent, until }) =>
          tell([[yellow(`Waiting for ${agent} until ${new Date(until).toLocaleString()}.`)]]),
        onRejected: (problem) =>
          tell([[yellow("The answer was refused; trying again.")], ...block(problem, "  ")]),
      }),
    );
    if (context.json) printJson(planned);
    else show(planned, context);
    return exitCodeOf(RESULTS[planned.result], stop.received());
  } finally {
    stop.release();
  }
}

function sourceOf(words: string[], order?: string): { spec: string } | { order: string } {
  if (order === undefined && words.length === 1) return { spec: words[0] ?? "" };
  if (order !== undefined && words.length === 0) return { order };
  throw new PawlError(
    "usage",
    "Give either one spec or --order with a plan.",
    'A spec is a file, a folder or a sentence in quotes, as in `pawl plan "Add a pager"`.',
  );
}

function show(planned: Planned, { which, typed }: Context): void {
  const spent = dim(spend([planned.usage]).join(" · "));
  const near = (file: string): string => path.relative(which.cwd, file);
  switch (planned.result) {
    case "written":
      print(proposedLines(planned.tasks));
      return tell([
        [],
        [`Wrote ${near(planned.file)}. Read it before you run it. `, spent],
        ...suggestionLines([pawl(typed, "run", ...operand(near(planned.plan)))]),
      ]);
    case "questions":
      tell([[yellow("The agent needs to know more. "), spent]]);
      print(planned.questions.map((question) => [`- ${question}`]));
      return tell([["Add the answers to the spec, and plan again."]]);
    case "failed":
      return tell([
        [yellow("No try gave a valid plan, so nothing was written. "), spent],
        ...block(planned.problem, "  "),
        [`The prompts and answers are in ${planned.logs}.`],
      ]);
    case "interrupted":
      return tell([["Nothing was written."]]);
  }
}
