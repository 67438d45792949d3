/** A log, or a file in the folder of a rung's artifacts. */
const numbered = /^(\d{3,6})(-[\w-]+(?:\.log|(?:\/[^/\0]+)+))$/;
const plain = /^(activity\.txt|((note|plan|review)-)?prompt\.md)$/;

export const largestFile = 64 * 1024 * 1024;
export const largestChunk = 1024 * 1024;

/**
 * Where a file of a job goes in its attempt's folder; null if it has no place there. Each job
 * counts its logs from 1, and they follow the `firstLog` that the attempt had before.
 */
export function placeOf(name: string, firstLog: number): string | null {
  if (plain.test(name)) return name;
  const [, number, rest] = numbered.exec(name) ?? [];
  if (rest === undefined || rest.split("/").some((part) => /^\.\.?$/.test(part))) return null;
  return String(Number(number) + firstLog).padStart(3, "0") + rest;
}
