import { everyList, listOf, randomList } from "./inputs.mjs";
import { faultOf, longestByAlignment, longestByBruteForce } from "./judge.mjs";
import { fail, loadSolution } from "./solution.mjs";

const small = [
  ...listOf(6, everyList).flat(),
  ...listOf(60, (n) => randomList(`small ${n}`, 6 + (n % 6), 3 + n)),
];
const large = [
  listOf(300, (index) => index),
  listOf(300, (index) => -index),
  listOf(300, () => 7),
  listOf(300, (index) => index % 17),
  listOf(300, (index) => Math.min(index, 300 - index)),
  listOf(300, (index) => (index % 2 === 0 ? index : -index)),
  ...listOf(40, (n) => randomList(`large ${n}`, 20 + 7 * n, n % 2 === 0 ? 10 : 1000)),
];

const solve = loadSolution();
for (const values of small) check(values, longestByBruteForce(values));
for (const values of large) check(values, longestByAlignment(values));
console.log(`${small.length + large.length} cases pass, ${small.length} against brute force.`);

function check(values, longest) {
  const fault = faultOf(values, solve(values).indices, longest);
  if (fault) fail(`For [${values.join(", ")}], ${fault}.`);
}
