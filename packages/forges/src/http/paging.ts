import type { Answer } from "./transport.ts";

/**
 * The page after this one, or null. Only the query of a `Link` is taken: its host may be another's,
 * or the name that a server behind a proxy has for itself.
 */
export function nextPage(url: URL, headers: Answer["headers"], seen: number): URL | null {
  const next = new URL(url);
  const link = /<([^>]*)>\s*;\s*rel="?next\b/.exec(headers.get("link") ?? "")?.[1];
  if (link !== undefined && URL.canParse(link, url.href)) {
    const query = new URL(link, url).searchParams;
    // A name that is repeated, as in `iids[]`, keeps the values that it was sent with.
    for (const [name, value] of query)
      if (query.getAll(name).length === 1) next.searchParams.set(name, value);
  } else if (headers.get("x-next-page") || seen < Number(headers.get("x-total-count"))) {
    // Some of Gitea's lists give only their total.
    next.searchParams.set("page", String(Number(url.searchParams.get("page") ?? 1) + 1));
  }
  return next.searchParams.toString() === url.searchParams.toString() ? null : next;
}
