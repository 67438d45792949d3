export type Measure = "passed" | "seconds" | "tokens" | "costUsd";

export const UNKNOWN = "unknown";

const TENTHS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const SMALL = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 2,
  minimumSignificantDigits: 2,
});

/** How each measure is named and written, in the order of the report's columns. */
export const MEASURES: { key: Measure; title: string; write: (value: number) => string }[] = [
  { key: "passed", title: "Tests passed", write: (value) => TENTHS.format(value) },
  { key: "seconds", title: "Time", write: time },
  { key: "tokens", title: "Tokens", write: (value) => COMPACT.format(value) },
  { key: "costUsd", title: "Cost", write: dollars },
];

export function dollars(value: number | null): string {
  if (value === null) return UNKNOWN;
  return `$${value > 0 && value < 0.1 ? SMALL.format(value) : value.toFixed(2)}`;
}

function time(seconds: number): string {
  return seconds < 120 ? `${TENTHS.format(seconds)}s` : `${TENTHS.format(seconds / 60)}m`;
}
