import type { Issue, Tracker } from "@pawl/engine/ports";
import { isProblem } from "../http/failures.ts";
import { makeOnce } from "../http/once.ts";
import { inertText } from "../inert.ts";
import { Details } from "./details.ts";
import type { Listed, Source, Thread } from "./source.ts";
import { chooser, trustOf } from "./trust.ts";

/** Keeps the port's promises, in the same way on every service. */
export function trackerOn<Item extends Listed>(source: Source<Item>): Tracker {
  const details = new Details(source);
  let lastWrite: Promise<unknown> = Promise.resolve();
  return {
    issues: () =>
      readIssues(source, details).catch((error: unknown) => {
        // An issue may have been deleted or moved just after it was listed.
        if (!isProblem(error, "missing")) throw error;
        return readIssues(source, details);
      }),
    editComment(issueId, key, text, link) {
      // In turns, or two calls would each find no comment, and post one.
      const written = lastWrite.then(() => editComment(source.thread, issueId, key, text, link));
      lastWrite = written.catch(() => {});
      return written;
    },
  };
}

async function readIssues<Item extends Listed>(
  source: Source<Item>,
  details: Details<Item>,
): Promise<Issue[]> {
  const listedAt = Date.now();
  const matching = new Map((await source.matching()).map((issue) => [issue.id, issue]));
  const open = new Map(matching);
  for (let level = [...open.values()]; level.length > 0;) {
    const wanted = level.flatMap(({ children }) => children).filter((id) => !open.has(id));
    const found = wanted.length > 0 ? await source.subIssues?.(wanted) : [];
    level = (found ?? []).filter(({ id }) => !open.has(id));
    for (const issue of level) open.set(issue.id, issue);
  }
  details.keepOnly(open);

  const readings = [];
  for (const issue of [...open.values()].sort(oldestFirst)) {
    const more = await details.of(issue, open, listedAt);
    readings.push({ issue, matches: matching.has(issue.id), ...more });
  }
  const choiceOf = chooser(readings);
  return readings.map((reading) => {
    const { id, url, reference, title, body, children } = reading.issue;
    const choice = choiceOf(reading);
    return {
      id,
      url,
      reference,
      title,
      body,
      comments: reading.history.comments
        .filter(({ byTeam, isOwn }) => byTeam && !isOwn)
        .map((note) => ({ id: note.id, author: note.author, at: note.at, text: note.text })),
      blockers: reading.blockers,
      children,
      trust: trustOf(reading, choice),
      approval: choice?.id ?? "",
    };
  });
}

function oldestFirst(one: Listed, other: Listed): number {
  return one.createdAt - other.createdAt || one.id.localeCompare(other.id, "en", { numeric: true });
}

async function editComment(
  thread: Thread,
  issueId: string,
  key: string,
  text: string,
  link?: string | null,
): Promise<void> {
  const end = link ? `\n\n${link}` : "";
  const [marker, inert] = [thread.marker(key), inertText(text, thread.limit - end.length) + end];
  const whole = (thread.compose?.(marker, inert) ?? `${marker}\n\n${inert}`).trimEnd();
  const { thing, created } = await makeOnce(
    async () => (await thread.notes(issueId)).find((it) => it.isOwn && it.text.startsWith(marker)),
    () => thread.post(issueId, whole),
  );
  if (!created && thing.text !== whole) await thread.edit(issueId, thing.id, whole);
}
