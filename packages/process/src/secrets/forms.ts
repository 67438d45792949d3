/** A shorter line of a key file, such as `"type": "user",`, turns up in other text too. */
const shortestLine = 16;

/** The ways in which these values appear in output: as they are, line by line, and inside JSON. */
export function formsOf(secrets: readonly string[]): string[] {
  const plain = secrets.flatMap((secret) => [secret, ...longLines(secret)]);
  const forms = plain.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]);
  return [...new Set(forms)].filter((form) => form !== "");
}

function longLines(secret: string): string[] {
  return secret
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= shortestLine);
}
