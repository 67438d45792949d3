import type { OutputStream } from "@pawl/process";
import { type Origin, Origins } from "./origins.ts";
import type { Parser, Reading, Tool } from "./parser.ts";
import { TOOLS } from "./tools.ts";
import { anyTap } from "./tools/any-tap.ts";
import { nodeTest } from "./tools/node-test.ts";
import { tap } from "./tools/tap.ts";
import { tape } from "./tools/tape.ts";

/** What one tool said in one package. */
export interface ToolReading extends Reading {
  tool: Tool;
  origin: Origin;
}

type Parsers = { tool: Tool; parsers: Record<OutputStream, Parser> }[];

/** A script may run several tools, so every parser sees all of its output. */
export class OutputReader {
  readonly #command: string;
  readonly #origins = new Origins();
  // Packages run side by side, and their lines interleave.
  readonly #byOrigin = new Map<string, { origin: Origin; tools: Parsers }>();

  constructor(command: string) {
    this.#command = command;
    // A runner that prints nothing at all may have something to answer for.
    this.add("", "stdout");
  }

  get isIncomplete(): boolean {
    return this.#origins.isIncomplete;
  }

  add(line: string, stream: OutputStream): void {
    const { origin, text } = this.#origins.split(line);
    const known = this.#byOrigin.get(origin.key) ?? { origin, tools: newParsers(this.#command) };
    this.#byOrigin.set(origin.key, known);
    for (const { parsers } of known.tools) parsers[stream].add(text);
  }

  finish(): ToolReading[] {
    return [...this.#byOrigin.values()].flatMap(({ origin, tools }) =>
      withTapOnce(
        tools.flatMap(({ tool, parsers }) =>
          [...new Set(Object.values(parsers))]
            .map((parser) => ({ ...parser.finish(), tool, origin }))
            .filter(({ problems, tests }) => problems.length > 0 || tests !== undefined),
        ),
      ),
    );
  }
}

/** The reader of any TAP also reads what the known makes print, and they read it better. */
function withTapOnce(readings: ToolReading[]): ToolReading[] {
  const known = readings.filter(({ tool }) => [nodeTest, tap, tape].includes(tool));
  const general = readings.find(({ tool }) => tool === anyTap);
  if (general === undefined) return readings;
  if (known.length === 0) {
    // Beside another runner, TAP that stops short may be only something that a test printed.
    const isBeside = readings.some((one) => one !== general && one.tests !== undefined);
    return readings.filter((one) => one !== general || !(isBeside && general.isUnfinished));
  }
  // Mocha's and AVA's TAP ends in a summary like Node's, but has other failures.
  const isOtherMake =
    general.problems.length > 0 && known.every(({ problems }) => problems.length === 0);
  return readings.filter((reading) =>
    isOtherMake ? !known.includes(reading) : reading !== general,
  );
}

function newParsers(command: string): Parsers {
  return TOOLS.map((tool) => {
    const stdout = tool.parser(command);
    return { tool, parsers: { stdout, stderr: tool.joinsStreams ? stdout : tool.parser(command) } };
  });
}
