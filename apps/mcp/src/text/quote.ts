import { plainText } from "@pawl/process";

/** The lines of any text, without what could steer a terminal. */
export function linesOf(text: string): string[] {
  const plain = plainText(text).replace(/\n+$/, "");
  return plain === "" ? [] : plain.split(/[\n\u2028\u2029]/);
}

/** Text from an agent, a check or a plan. No line of it can pass for one of Pawl's own. */
export function quoted(label: string, text: string | null): string[] {
  const lines = linesOf(text ?? "");
  return lines.length === 0 ? [] : [`${label}:`, ...lines.map((line) => `> ${line}`)];
}
