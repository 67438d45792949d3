export function sum(...values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(...values: number[]): number {
  return sum(...values) / values.length;
}

export function median(...values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean(...sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}
