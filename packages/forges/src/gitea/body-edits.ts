import { tryOr } from "@pawl/errors";
import { inPath } from "../port/names.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import type { Act } from "../tracker/source.ts";

/** From so many on, Gitea forgets versions, though never the first or the last. */
const mostVersions = 20;

/**
 * Gitea's API says nothing of a body's edits. The menu "edited" on an issue's page does, but takes no
 * token. So this is null unless a visitor who is not signed in can see the issue.
 */
export async function bodyEdits(
  place: ForgePlace,
  issue: { id: string; author: string },
): Promise<Act[] | null> {
  const { name } = await place.repository();
  const path = `${inPath(name)}/issues/${issue.id}/content-history/list?comment_id=0`;
  const text = await place.connection.api.visit(place.connection.address.url, path);
  const versions = tryOr(null, () => versionsIn(text));
  if (versions === null) return null;

  // The newest comes first, and the last is the issue as it was opened.
  const opened = versions.at(-1);
  const edits: Act[] = [];
  for (const { at, shownAs } of versions.slice(0, -1)) {
    // A server may show full names, and the author can make theirs a writer's login.
    const login = shownAs === opened?.shownAs ? issue.author : shownAs;
    edits.push({ at, byTeam: await place.canWrite(login) });
  }
  const mayLackOne = versions.length >= mostVersions && !(await place.canWrite(issue.author));
  return mayLackOne ? edits.map(({ at }) => ({ at, byTeam: false })) : edits;
}

/** Throws at anything but that menu, such as a page that asks the visitor to sign in. */
function versionsIn(text: string): { at: number; shownAs: string }[] {
  const { results } = JSON.parse(text) as { results: { name: string }[] | null };
  return (results === null ? [] : results).map(({ name: html }) => {
    const [, shownAs, time = ""] =
      /<strong>([^<]*)<\/strong>.* datetime="([^"]+)"/s.exec(html) ?? [];
    const at = Date.parse(time);
    if (shownAs === undefined || Number.isNaN(at)) throw new Error("This is no version.");
    return { at, shownAs };
  });
}
