import type { Config } from "@pawl/host";
import { shellQuote } from "@pawl/process/text";

/** Kept flags, as they would be typed. */
export function flagsText({
  ladder = [],
  agentArgs = [],
  customRungs: _rungs,
  ...simple
}: Config): string {
  const words = [
    ...Object.entries(simple).flatMap(([key, value]) => flagWords(key, value)),
    ...ladder.flatMap((rung) => ["--verify", rung.run]),
    ...(agentArgs.length > 0 ? ["--", ...agentArgs] : []),
  ];
  return words.map((word) => shellQuote(word)).join(" ");
}

function flagWords(key: string, value: unknown): string[] {
  const name = key.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (Array.isArray(value)) return value.flatMap((each) => flagWords(key, each));
  if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
  return typeof value === "string" || typeof value === "number" ? [`--${name}`, String(value)] : [];
}
