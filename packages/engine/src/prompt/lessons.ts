export const lessonsBudget = 6000;

/**
 * The list with one more lesson, unless it has that one. The first half of its room is never given
 * up, since a run learns most at its start. In the second half, the oldest make way.
 */
export function withLesson(list: string, lesson: string): string {
  const lines = list.split("\n").filter((line) => line.trim() !== "");
  const gist = (line: string): string => line.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
  if (lines.some((line) => gist(line) === gist(lesson))) return list;

  const sizeOf = (some: readonly string[]): number =>
    some.reduce((sum, line) => sum + line.length + 1, 0);
  lines.push(`- ${lesson}`);
  while (sizeOf(lines) > lessonsBudget) {
    const oldestLate = lines.findIndex(
      (_, index) => sizeOf(lines.slice(0, index)) >= lessonsBudget / 2,
    );
    // The user's own lines fill the list, so there is none to drop.
    if (oldestLate < 0 || oldestLate === lines.length - 1) return list;
    lines.splice(oldestLate, 1);
  }
  return `${lines.join("\n")}\n`;
}
