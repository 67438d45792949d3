/** `RegExp.escape`, which Node 20 lacks, but readable in a command that a person may copy. */
export function escapePattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
