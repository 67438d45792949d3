/** A shorter line of a key file, such as `"type": "user",`, turns up in other text too. */
const shortestLine = 16;
/** The base64 of a shorter value is too short to tell it by. */
const shortestEncoded = 12;

/** Cached, since each line of a command's output may be masked separately with the same list. */
const known = new WeakMap<readonly string[], string[]>();

/** The ways in which these values appear in output: as they are, line by line, and encoded. */
export function formsOf(secrets: readonly string[]): string[] {
  const forms = known.get(secrets) ?? [
    ...new Set(secrets.flatMap((secret) => [secret, ...longLines(secret)]).flatMap(spellingsOf)),
  ];
  known.set(secrets, forms);
  return forms;
}

/** The value as it is, and as it appears inside JSON, a URL and base64. */
export function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const spellings = [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    ...(bytes.length >= shortestEncoded ? inBase64(bytes) : []),
  ];
  return [...new Set(spellings)].filter((form) => form !== "");
}

/** Base64 takes three bytes at a time, so what comes before a value shifts it in one of three ways. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].map((skipped) =>
    bytes.toString("base64", skipped, bytes.length - ((bytes.length - skipped) % 3)),
  );
}

function longLines(secret: string): string[] {
  return secret
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= shortestLine);
}
