/** What is wrong with an answer, if anything, given the length of the longest. */
export function faultOf(values, indices, longest) {
  if (!indices) return "the answer is not an array";
  if (!indices.every((index) => Number.isInteger(index) && index in values)) {
    return "the answer holds something that is no index";
  }
  if (!rises(indices)) return "the indices do not rise";
  if (!rises(indices.map((index) => values[index]))) return "the items do not strictly increase";
  if (indices.length !== longest) return `the length is ${indices.length}, not ${longest}`;
  return undefined;
}

/** Tries every subsequence. */
export function longestByBruteForce(values) {
  let longest = 0;
  for (let mask = 0; mask < 2 ** values.length; mask++) {
    const chosen = values.filter((_, index) => mask & (1 << index));
    if (rises(chosen)) longest = Math.max(longest, chosen.length);
  }
  return longest;
}

/** For long inputs: the longest subsequence in common with the sorted, distinct values. */
export function longestByAlignment(values) {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  let row = new Uint32Array(sorted.length + 1);
  for (const value of values) {
    const next = new Uint32Array(row.length);
    for (let at = 0; at < sorted.length; at++) {
      next[at + 1] = value === sorted[at] ? row[at] + 1 : Math.max(row[at + 1], next[at]);
    }
    row = next;
  }
  return row.at(-1);
}

const rises = (numbers) => numbers.every((number, at) => at === 0 || numbers[at - 1] < number);
