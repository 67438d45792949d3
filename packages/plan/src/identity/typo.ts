/**
 * Whether two different words are one slip of the fingers apart. An edit distance of one is not
 * enough, since it also joins login and logic, cart and chart, sync and async, json and jsonl.
 */
export function isTypo(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (long.length - short.length > 1 || /\P{Script=Latin}/u.test(short + long)) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;

  if (short.length < long.length) {
    if (short.slice(at) !== long.slice(at + 1)) return false;
    // Roman numerals double their letters too.
    const doubled = long[at] === long[at - 1] && !/^[ivx]+$/.test(long);
    return doubled || (at > 0 && long.length >= (at === short.length ? 8 : 6));
  }
  const swapped = short[at] === long[at + 1] && short[at + 1] === long[at];
  if (swapped && short.slice(at + 2) === long.slice(at + 2)) return long.length >= 3;
  return at > 0 && long.length >= 8 && short.slice(at + 1) === long.slice(at + 1);
}
