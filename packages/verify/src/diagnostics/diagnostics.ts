import type { Parser } from "./parser.ts";
import { prettierParser } from "./prettier.ts";

/** A script may run several tools, so every parser sees all of the output. */
const PARSERS: ((command: string) => Parser)[] = [prettierParser];

export function diagnosticsReader(command: string): Parser {
  const parsers = PARSERS.map((create) => create(command));
  return {
    add: (line) => parsers.forEach((parser) => parser.add(line)),
    finish: () => parsers.flatMap((parser) => parser.finish()),
  };
}
