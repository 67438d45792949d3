const NUMBER = String.raw`(\d{1,12}(?:\.\d{1,12})?)`;
const DURATION = new RegExp(
  `^(?:${NUMBER} ?d)? ?(?:${NUMBER} ?h)? ?(?:${NUMBER} ?m)? ?(?:${NUMBER} ?s)?$`,
  "i",
);

/** `90s`, `20m`, `1.5h`, `1h30m` or `14d` in milliseconds; null unless it is valid and positive. */
export function parseDuration(text: string): number | null {
  const match = DURATION.exec(text.trim());
  if (match === null) return null;
  const [, days = 0, hours = 0, minutes = 0, seconds = 0] = match;
  const ms = Math.round(
    (Number(days) * 24 + Number(hours)) * 3_600_000 +
      Number(minutes) * 60_000 +
      Number(seconds) * 1000,
  );
  return ms > 0 && Number.isSafeInteger(ms) ? ms : null;
}
