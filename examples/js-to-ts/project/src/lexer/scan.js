/** The longest stretch from `start` whose characters all pass. */
export function scan(source, start, accepts) {
  let end = start;
  while (end < source.length && accepts(source.charAt(end))) end++;
  return source.slice(start, end);
}
