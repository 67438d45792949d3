import { PawlError } from "@pawl/errors";
import { shortList } from "@pawl/process";
import type { UntestedPart } from "../ports/verifier.ts";

/** Names the parts of a project whose tests no rung runs, and says what to do about them. */
export function untestedError(parts: readonly UntestedPart[]): PawlError {
  const named = parts.map(
    ({ name, folder, example }) =>
      `the ${name} tests ${folder === "" ? "at the root" : `in ${folder}/`} (such as ${example})`,
  );
  const usual = parts.map(({ command }) => `\`${command}\``);
  return new PawlError(
    "usage",
    `No detected rung runs ${shortList(named, 5)}, so a task could break them and still land.`,
    `Run \`pawl init\` and add a rung for them to \`ladder\` in pawl.config.json, perhaps ${shortList(usual, 5)}. Or name every check with --verify CMD. A ladder that you give is taken as it is.`,
  );
}
