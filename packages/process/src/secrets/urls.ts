import { isReference, looksRandom } from "./looks.ts";

export interface Span {
  start: number;
  end: number;
}

/** The most that is looked at after `://`. */
const longestUrl = 2000;

const url = new RegExp(`://[^\\s"<>\`]{1,${longestUrl}}`, "g");
// The last `@` before the path ends it, since people leave one in a password unescaped.
// A port and a query are no password.
const userInfo = /:\/\/([^:/@?#]*)(?::(?!\d+\?[\w.-]+=)([^/]*))?@/dg;
const secretParameter =
  /[?&;][\w.-]*(?:token|secret|password|pwd|api[_-]?key|signature|(?<=[?&])(?:key|sig))=([^&;#'\\)]{6,})/dgi;

/** Where the URLs in a text have a password, a token as the user's name, or one in the query. */
export function credentialsInUrls(text: string): Span[] {
  if (!text.includes("://")) return [];
  const spans: Span[] = [];
  for (const { 0: found, index } of text.matchAll(url)) {
    const add = (range: [number, number] | undefined): void => {
      if (range && range[0] < range[1] && !isReference(found.slice(...range)))
        spans.push({ start: index + range[0], end: index + range[1] });
    };
    for (const { 1: user = "", 2: password, indices } of found.matchAll(userInfo)) {
      const standsAlone = !password || password === "x-oauth-basic";
      if (looksRandom(user) || user.length >= (standsAlone ? 12 : 20)) add(indices?.[1]);
      if (!standsAlone) add(indices?.[2]);
    }
    for (const { indices } of found.matchAll(secretParameter)) add(indices?.[1]);
  }
  return spans;
}

/** The offset of an unfinished URL at the end of the text, or else the text's length. */
export function openUrl(text: string): number {
  const from = Math.max(0, text.length - longestUrl);
  const at = text.slice(from).search(/:(?:\/(?:\/[^\s"<>`]*)?)?$/);
  return at < 0 ? text.length : from + at;
}
