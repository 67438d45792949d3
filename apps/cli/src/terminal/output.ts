import { toJson } from "../format/json.ts";
import { render, type Line } from "../format/line.ts";

/** Data, on stdout. */
export function print(lines: Line[]): void {
  write(process.stdout, lines);
}

/** Progress and messages, on stderr. */
export function tell(lines: Line[]): void {
  write(process.stderr, lines);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${toJson(value, 2)}\n`);
}

export function printJsonLine(value: unknown): void {
  process.stdout.write(`${toJson(value)}\n`);
}

export function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return isInteractive(stream) && !process.env.NO_COLOR;
}

function write(stream: NodeJS.WriteStream, lines: Line[]): void {
  if (lines.length === 0) return;
  const colour = hasColour(stream);
  stream.write(lines.map((line) => `${render(line, colour)}\n`).join(""));
}
