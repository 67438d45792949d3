import { shortList, slug } from "@pawl/process";
import type { Guidance } from "../store/stored.ts";
import type { Overflow } from "./overflow.ts";

export const guidanceBudget = 32_000;
/** With more, a share of the budget would say nothing. */
const mostShown = 40;

export function describeGuidance(files: readonly Guidance[], overflow: Overflow): string {
  const first = files.slice(0, mostShown);
  const shares = sharesOf(first.map(({ text }) => text?.length ?? 0));
  const shown = first.map(({ path, text }, index) => {
    const name = `guidance-${index + 1}-${slug(path)}`;
    return tagged({ path, text: text && overflow.start(name, text, shares[index] ?? 0) });
  });
  const rest = files.slice(mostShown);
  if (rest.length > 0) {
    const file = overflow.file("more-guidance", rest.map(tagged).join("\n\n"));
    const names = rest.map(({ path }) => path);
    shown.push(`(There is more in ${file}: ${shortList(names, 20)}. Read what bears on the work.)`);
  }
  return shown.join("\n\n");
}

/** Short files stay whole, and the long ones share what is left of the budget. */
function sharesOf(lengths: readonly number[]): number[] {
  const shares = [...lengths];
  let left = guidanceBudget;
  const shortestFirst = [...lengths.entries()].sort(([, a], [, b]) => a - b);
  for (const [served, [index, length]] of shortestFirst.entries()) {
    const share = Math.min(length, Math.floor(left / (lengths.length - served)));
    shares[index] = share;
    left -= share;
  }
  return shares;
}

function tagged({ path, text }: Guidance): string {
  const body =
    text?.trim() ?? "(It is too large to show. Read what you need of it in this folder.)";
  return `<file path=${JSON.stringify(path)}>\n${body}\n</file>`;
}
