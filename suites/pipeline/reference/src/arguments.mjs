import { parseArgs } from "node:util";
import { InputError } from "./input-error.mjs";

const repeated = { type: "string", multiple: true };
const optionsByCommand = new Map([
  ["validate", {}],
  ["plan", { only: repeated }],
  [
    "run",
    {
      only: repeated,
      env: repeated,
      parallel: { type: "string" },
      report: { type: "string" },
      "fail-fast": { type: "boolean" },
    },
  ],
]);

export function parseArguments([command, ...args]) {
  const { values, positionals } = parseOptions(command, args);
  if (positionals.length !== 1) throw new InputError(`${command} takes one file`);
  const { only = [], env = [], parallel = "1", report } = values;
  if (!/^[1-9]\d*$/.test(parallel)) throw new InputError("--parallel takes a whole number from 1");
  return {
    command,
    file: positionals[0],
    only,
    env: Object.fromEntries(env.map(parseVariable)),
    parallel: Number(parallel),
    failFast: values["fail-fast"] ?? false,
    report,
  };
}

function parseOptions(command, args) {
  const options = optionsByCommand.get(command);
  if (!options) throw new InputError(`expected validate, plan or run, not ${command ?? "nothing"}`);
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new InputError(error.message);
  }
}

function parseVariable(text) {
  const match = /^([^=]+)=(.*)$/s.exec(text);
  if (!match) throw new InputError(`--env takes NAME=VALUE, not ${text}`);
  return match.slice(1);
}
