import { randomUUID } from "node:crypto";
import { listOf, randomList } from "./inputs.mjs";
import { faultOf, longestByAlignment } from "./judge.mjs";
import { fail, loadSolution } from "./solution.mjs";

const LISTS = 5;
const LENGTH = 1000;

// Fixed inputs give the same code the same score, so that luck is never a gain. But their answers
// could be learnt by heart, so inputs that nobody has seen must cost about as much.
const score = comparisonsFor("metric");
const unseen = comparisonsFor(randomUUID());
if (unseen > 1.25 * score)
  fail(`The fixed inputs take ${score} comparisons, but new ones take ${unseen}.`);

console.log(`Comparisons for ${LISTS} lists of ${LENGTH} items:`);
console.log(String(score));

function comparisonsFor(seed) {
  const solve = loadSolution();
  let total = 0;
  for (const values of listOf(LISTS, (n) => randomList(`${seed} ${n}`, LENGTH))) {
    const { indices, comparisons } = solve(values);
    const fault = faultOf(values, indices, longestByAlignment(values));
    if (fault) fail(`For a list of ${LENGTH} items, ${fault}.`);
    total += comparisons;
  }
  return total;
}
