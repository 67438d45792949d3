import type { CommandFacts, Diagnostic } from "@pawl/engine";
import { type Environment, findProgram } from "@pawl/process";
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

/** Keeps the last thing said on stderr: a shell that cannot find a program says nothing after. */
export class LastComplaint {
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

/** A launch that failed for want of a file. One with bad options is the project's own fault. */
export function missingBrowser(diagnostics: Diagnostic[]): CommandFacts["missing"] {
  const launch = diagnostics.find(({ message }) => LAUNCH.test(message) && LACKING.test(message));
  if (launch === undefined) return null;
  const [name = "chromium"] =
    /chromium(?! distribution)|firefox|webkit|msedge|chrome/.exec(launch.message) ?? [];
  return { kind: "browser", name };
}
