/** A log, or a file in the folder of a rung's artifacts. */
const numbered = /^(\d{3,6})(-[\w-]+(?:\.log|(?:\/[^/\0]+)+))$/;
const plain = /^(activity\.txt|((note|plan|review|judge)-)?prompt\.md)$/;

export const largestFile = 64 * 1024 * 1024;
export const largestChunk = 1024 * 1024;

/**
 * The name under which the server stores a job's file in the attempt's folder, or null if it takes
 * no such file. Each job numbers its logs from 1, so they are renumbered to follow the attempt's
 * `firstLog`.
 */
export function storedName(name: string, firstLog: number): string | null {
  if (plain.test(name)) return name;
  const [, number, rest] = numbered.exec(name) ?? [];
  if (rest === undefined || rest.split("/").some((part) => /^\.\.?$/.test(part))) return null;
  return String(Number(number) + firstLog).padStart(3, "0") + rest;
}
