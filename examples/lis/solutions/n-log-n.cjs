// O(n log n): tails[k] is the smallest item that ends a subsequence of length k + 1. Those items
// increase, so a binary search finds the one that a new item replaces.
module.exports = function lis(items, compare) {
  const tails = [];
  const before = [];
  for (const [index, item] of items.entries()) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(items[tails[middle]], item) < 0) low = middle + 1;
      else high = middle;
    }
    before[index] = tails[low - 1];
    tails[low] = index;
  }

  const indices = [];
  for (let index = tails.at(-1); index !== undefined; index = before[index]) indices.push(index);
  return indices.reverse();
};
