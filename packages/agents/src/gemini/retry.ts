export interface Retry {
  /** Counts from 1 for each request. */
  attempt: number;
  /** Absent if the API did not answer. */
  status: number | undefined;
}

/** Gemini CLI tells of a retry on stderr alone. */
export function retryIn(line: string): Retry | null {
  const match = /^Attempt (\d+) failed(?:(:)| with (?:status )?(\w{3})\b|\. Retrying)/.exec(line);
  // After its own last attempt it reports the error itself.
  if (match === null || line.endsWith("Max attempts reached")) return null;
  const [, attempt, isQuota, code] = match;
  const status = isQuota ? 429 : Number(code?.replace("xx", "00")) || undefined;
  return { attempt: Number(attempt), status };
}
