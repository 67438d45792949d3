/** Twelve digits hide the noise of binary fractions, as in 0.1 + 0.2. */
export function formatNumber(value: number): string {
  return String(Number(value.toPrecision(12)));
}
