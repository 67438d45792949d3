import { formsOf } from "./forms.ts";

/** Replaces each secret with `[masked]`. Call it before cutting a text: half a secret is not found. */
export function maskSecrets(text: string, secrets: readonly string[]): string {
  if (secrets.length === 0) return text;
  return maskRange(text, formsOf(secrets), 0, text.length).masked;
}

/**
 * Masks the text between two offsets. A secret that starts before `to` is masked whole, and `end`
 * says how far that went. Secrets that overlap become one mask, so that no part of either is left.
 */
export function maskRange(
  text: string,
  forms: readonly string[],
  from: number,
  to: number,
): { masked: string; end: number } {
  const spans = forms.flatMap((form) => spansOf(form, text)).filter(({ start }) => start < to);
  let masked = "";
  let end = from;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start >= end) masked += `${text.slice(end, span.start)}[masked]`;
    end = Math.max(end, span.end);
  }
  return { masked: masked + text.slice(end, to), end: Math.max(end, to) };
}

function spansOf(form: string, text: string): { start: number; end: number }[] {
  const spans = [];
  for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + 1)) {
    spans.push({ start, end: start + form.length });
  }
  return spans;
}
