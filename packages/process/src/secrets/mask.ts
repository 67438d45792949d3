import { formsOf } from "./forms.ts";
import { credentialsByShape } from "./shapes.ts";
import { credentialsInUrls, type Span } from "./urls.ts";

/**
 * Replaces each secret, and any credential in a URL or of a known shape, with `[masked]`. Call it
 * before cutting a text: half a secret is not found.
 */
export function maskSecrets(text: string, secrets: readonly string[]): string {
  return maskRange(text, formsOf(secrets), 0, text.length).masked;
}

/** Masks every text in plain data, but for those under the keys that are `spared`. */
export function maskData<Data>(
  data: Data,
  secrets: readonly string[],
  spared: readonly string[] = [],
): Data {
  const mask = (value: unknown, key: string): unknown => {
    if (key === "kind" || spared.includes(key)) return value;
    if (typeof value === "string") return maskSecrets(value, secrets);
    if (Array.isArray(value)) return value.map((item) => mask(item, key));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, mask(item, name)]),
    );
  };
  return mask(data, "") as Data;
}

/**
 * Masks the text between two offsets. A secret that starts before `to` is masked whole, and `end`
 * says how far that went. Secrets that overlap become one mask, so that no part of either is left.
 * Of one that starts before `shown`, only the rest is masked.
 */
export function maskRange(
  text: string,
  forms: readonly string[],
  from: number,
  to: number,
  shown = 0,
): { masked: string; end: number } {
  const spans = [
    ...forms.flatMap((form) => spansOf(form, text)),
    ...credentialsInUrls(text),
    ...credentialsByShape(text),
  ]
    .map(({ start, end }) => ({ start: Math.max(start, shown), end }))
    .filter(({ start, end }) => start < Math.min(end, to));
  let masked = "";
  let end = from;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start >= end) masked += `${text.slice(end, span.start)}[masked]`;
    end = Math.max(end, span.end);
  }
  return { masked: masked + text.slice(end, to), end: Math.max(end, to) };
}

function spansOf(form: string, text: string): Span[] {
  const spans = [];
  for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + 1)) {
    spans.push({ start, end: start + form.length });
  }
  return spans;
}
