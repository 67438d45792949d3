import path from "node:path";
import { PawlError, type Config, type RunRequest } from "@pawl/host";

export interface RunOptions extends Omit<Config, "ladder" | "agentArgs"> {
  once?: boolean;
  goal?: string;
  oneshot?: boolean;
  readAs?: string;
  verify?: string[];
  noVerify?: boolean;
  resetFlags?: boolean;
  sample?: number;
  only?: string[];
  dryRun?: boolean;
  detach?: boolean;
  ui?: boolean;
}

export interface RunArguments {
  operands: string[];
  /** What follows `--`. */
  agentArgs?: string[];
  options: RunOptions;
}

/** The flags hold only what was typed, since the run keeps them and they beat the files. */
export function runRequestOf({
  operands,
  agentArgs,
  options,
}: RunArguments): Omit<RunRequest, "cwd"> {
  const {
    once,
    goal,
    oneshot,
    readAs,
    verify,
    noVerify,
    resetFlags,
    sample,
    only,
    dryRun: _dryRun,
    detach: _detach,
    ui: _ui,
    ...flags
  } = options;
  const isNumber = (operand: string): boolean => /^\d+$/.test(operand);

  const plans = operands.filter((operand) => !isNumber(operand));
  if (plans.length > 1) {
    throw new PawlError(
      "usage",
      `A run has one plan, but got ${plans.join(", ")}.`,
      "Quote a command that has spaces, and put the agent's own arguments after --.",
    );
  }

  const caps = [...operands.filter(isNumber).map(Number), once ? 1 : flags.maxIterations];
  const [maxIterations, another] = caps.filter((cap) => cap !== undefined);
  if (another !== undefined) {
    throw new PawlError(
      "usage",
      "The number of iterations is given twice.",
      "Use only one of a bare number, -n and --once.",
    );
  }

  return {
    plan: plans[0],
    goal,
    oneshot,
    readAs,
    resetFlags,
    sample,
    only,
    noVerify,
    flags: {
      ...flags,
      ...(maxIterations !== undefined && { maxIterations }),
      ...(agentArgs && { agentArgs }),
      ...(verify && { ladder: ladderOf(verify) }),
    },
  };
}

function ladderOf(commands: string[]): { name: string; run: string }[] {
  const taken = new Set<string>();
  return commands.map((run) => {
    const stem = rungName(run);
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem}-${n}`;
    taken.add(name);
    return { name, run };
  });
}

const LAUNCHERS = /^(npm|npx|pnpm|yarn|bun|bunx|uv|make|node|sh|bash|env|run|exec)$/;

/** `npm run lint` is "lint", and `./scripts/check.sh --all` is "check". */
function rungName(command: string): string {
  const words = command.trim().split(/\s+/);
  const word = words.find((each) => !LAUNCHERS.test(each) && !/^\w+=/.test(each)) ?? words[0] ?? "";
  const { name } = path.parse(word.replace(/^-+/, ""));
  return /^\w[\w:-]{1,23}$/.test(name) ? name : "verify";
}
