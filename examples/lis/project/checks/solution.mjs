import { existsSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

/**
 * Loads `lis.cjs`, and returns a function that runs it on numbers. The file gets a context of its
 * own, so that it cannot print a score, exit or patch the checks by ordinary means. That is no sandbox.
 */
export function loadSolution() {
  if (!existsSync("lis.cjs")) fail("There is no lis.cjs yet.");
  const module = {};
  runInNewContext(readFileSync("lis.cjs", "utf8"), { module }, "lis.cjs");
  const lis = module.exports;
  if (typeof lis !== "function") fail("lis.cjs does not set module.exports to a function.");

  return (values) => {
    // The items are empty, so that their order can be learnt only from the counted comparator.
    const valueOf = new Map(values.map((value) => [Object.freeze(Object.create(null)), value]));
    let comparisons = 0;
    const indices = lis([...valueOf.keys()], (a, b) => {
      if (!valueOf.has(a) || !valueOf.has(b)) throw new TypeError("compare takes two items.");
      comparisons++;
      return Math.sign(valueOf.get(a) - valueOf.get(b));
    });
    return { indices: Array.isArray(indices) ? [...indices] : undefined, comparisons };
  };
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
