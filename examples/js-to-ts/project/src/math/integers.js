export function gcd(a, b) {
  return b ? gcd(b, a % b) : Math.abs(a);
}

export function factorial(n) {
  if (!Number.isInteger(n) || n < 0) return NaN;
  let product = 1;
  for (let factor = 2; factor <= n && product < Infinity; factor++) product *= factor;
  return product;
}
