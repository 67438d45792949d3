import { clip } from "../text.ts";

/** One of the project's files that tell an agent how to work in it. */
export interface Guidance {
  path: string;
  text: string;
}

export const guidanceBudget = 32_000;

/** Short files stay whole, and the long ones share what is left of the budget. */
export function fitGuidance(files: readonly Guidance[]): Guidance[] {
  const shares = new Map<Guidance, number>();
  let left = guidanceBudget;
  const shortestFirst = files.toSorted((a, b) => a.text.length - b.text.length);
  for (const [index, file] of shortestFirst.entries()) {
    const share = Math.min(file.text.length, Math.floor(left / (files.length - index)));
    shares.set(file, share);
    left -= share;
  }
  return files.map((file) => {
    const share = shares.get(file) ?? 0;
    const remark = share < file.text.length ? "\n(Cut short here.)" : "";
    return { path: file.path, text: clip(file.text, share) + remark };
  });
}
