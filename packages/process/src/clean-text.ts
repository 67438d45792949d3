import { plainText } from "./plain-text.ts";
import { maskSecrets } from "./secrets/mask.ts";

/**
 * Output that is fit to show: plain, and with its secrets masked. A secret may hold a control
 * character, or be split by a colour, so it is looked for twice.
 */
export function cleanText(text: string, secrets: readonly string[]): string {
  const masked = maskSecrets(text, secrets);
  const plain = plainText(masked);
  return plain === masked ? plain : maskSecrets(plain, secrets);
}
