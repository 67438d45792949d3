import { fileURLToPath } from "node:url";
import { evaluate, parseStrategies, resultsJson } from "@pawl/evals";
import { PawlError } from "@pawl/host";
import { contextOf, type GlobalOptions } from "../context.ts";
import { exitCodeOf } from "../exit-code.ts";
import { closingLines, evalEventLines, reportLines } from "../format/eval.ts";
import { runRequestOf, type RunOptions } from "../run-request.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export interface EvalOptions extends Omit<RunOptions, "model"> {
  strategies?: string;
  trials: number;
  model?: string[];
  out?: string;
  fresh?: boolean;
}

interface EvalArguments {
  operands: string[];
  agentArgs?: string[];
  options: EvalOptions;
}

/** Relative to the bundle in dist/, not to this file. */
const SUITES = fileURLToPath(new URL("../suites", import.meta.url));

export async function evalSuite(args: EvalArguments, globals: GlobalOptions): Promise<number> {
  const { which, json } = contextOf(globals);
  const [suite, another] = args.operands;
  if (suite === undefined || another !== undefined) {
    throw new PawlError("usage", "Give one suite.", "The agent's own arguments go after --.");
  }
  const { strategies, trials, model, batch, maxCost, out, fresh, ...options } = args.options;
  const { flags, noVerify } = runRequestOf({ operands: [], agentArgs: args.agentArgs, options });

  const stop = listenForSignals(() => tell([["Stopping. Work so far is kept."]]));
  try {
    const evaluated = await evaluate({
      cwd: which.cwd,
      suite,
      shippedSuites: SUITES,
      strategies: parseStrategies(strategies),
      models: model,
      trials,
      batch,
      maxCost,
      flags,
      noVerify,
      out,
      fresh,
      signal: stop.signal,
      onEvent: (event) => tell(evalEventLines(event)),
    });
    tell([[]]);
    (json ? tell : print)(reportLines(evaluated.report));
    if (json) printJson(resultsJson(evaluated.report));
    tell(closingLines(evaluated));
    return exitCodeOf(evaluated.halt?.result ?? "complete", stop.received());
  } finally {
    stop.release();
  }
}
