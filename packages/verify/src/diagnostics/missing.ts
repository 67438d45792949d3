import type { CommandFacts, Diagnostic } from "@pawl/engine/ports";
import { findProgram, type Environment } from "@pawl/process";
import { classify } from "../excerpt/classify.ts";

const NOT_FOUND = [
  // dash and BusyBox, then bash, then env for a `#!` line
  /^\S+: (?:line )?\d+: (?:exec: |eval: )?([\w.+-]+): not found$/,
  /^(?:\S*\/)?(?:ba|da|a)?sh: ([\w.+-]+): (?:command )?not found$/,
  /^\S+: line \d+: ([\w.+-]+): command not found$/,
  /^(?:\/usr\/bin\/)?env: ['‘]?([\w.+-]+)['’]?: No such file or directory$/,
];
const LAUNCH = /^(?:Error: )?browserType\.launch\w*: /;
const LACKING =
  /executable doesn't exist|is not found at|missing dependencies|error while loading shared libraries/i;

/** Keeps the last meaningful line of stderr, which is where a shell says that it found no program. */
export class LastErrorLine {
  #line = "";

  add(line: string): void {
    if (classify(line) !== "noise" && !/^(?:npm (?:error|ERR!)|make(?:\[\d+\])?: )/.test(line))
      this.#line = line;
  }

  /** Only meaningful after exit status 127. */
  async missingProgram(env: Environment): Promise<CommandFacts["missing"]> {
    const name = NOT_FOUND.map((pattern) => pattern.exec(this.#line)?.[1]).find(Boolean);
    if (name === undefined || (await findProgram(name, env)) !== null) return null;
    return { kind: "program", name };
  }
}

/** Finds a browser that could not start for lack of a file. Bad launch options are the project's fault. */
export function missingBrowser(diagnostics: Diagnostic[]): CommandFacts["missing"] {
  const launch = diagnostics.find(({ message }) => LAUNCH.test(message) && LACKING.test(message));
  if (launch === undefined) return null;
  const [name = "chromium"] =
    /chromium(?! distribution)|firefox|webkit|msedge|chrome/.exec(launch.message) ?? [];
  return { kind: "browser", name };
}
