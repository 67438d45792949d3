// O(n²): each item extends the longest subsequence that ends in a smaller item before it.
module.exports = function lis(items, compare) {
  const endingAt = [];
  let longest = [];
  for (const [index, item] of items.entries()) {
    let best = [];
    for (const [earlier, indices] of endingAt.entries()) {
      if (compare(items[earlier], item) < 0 && indices.length > best.length) best = indices;
    }
    endingAt.push([...best, index]);
    if (best.length >= longest.length) longest = endingAt[index];
  }
  return longest;
};
