import type { Issue, Label, TimelineComment } from "gitea-js";
import type { Api } from "../http/api.ts";
import { when } from "../http/failures.ts";
import { issueComments } from "../port/issue-comments.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import { labelsNamed } from "../tracker/labels.ts";
import type { Act, Listed, Source } from "../tracker/source.ts";
import { bodyEdits } from "./body-edits.ts";
import { sharedLabels } from "./labels.ts";
import { isVouchedFor } from "./quotation.ts";
import { repoPath, type Sent } from "./wire.ts";

interface Item extends Listed {
  author: string;
  /** Those of its labels that the query names. */
  labelIds: number[];
}

export function issues(place: ForgePlace, label: string): Source<Item> {
  const { api } = place.connection;
  const repo = async (): Promise<string> => repoPath((await place.repository()).name);

  return {
    settleMs: 1000,
    thread: place.thread(({ name }) => issueComments(api, repoPath(name))),

    async matching() {
      const own = await api.list<Sent<Label>>(`${await repo()}/labels`);
      const shared = await sharedLabels(api, (await place.repository()).name);
      const labels = labelsNamed([...own, ...shared], label, await place.title());
      const [{ name }] = labels;
      // Gitea splits the name at commas, wants all labels that have it, and passes over what it does not know.
      const canFilter = labels.length === 1 && !name.includes(",");
      const query = { state: "open", type: "issues", ...(canFilter && { labels: name }) };
      return (await api.list<Sent<Issue>>(`${await repo()}/issues`, query))
        .map((issue) => itemOf(issue, labels))
        .filter(({ labelIds }) => labelIds.length > 0);
    },

    async history(issue) {
      const path = `${await repo()}/issues/${issue.id}/timeline`;
      const events = await untilNothingNew<Sent<TimelineComment>>(api, path);
      events.sort((one, other) => one.id - other.id);
      const actOf = async ({ created_at, user }: Sent<TimelineComment>): Promise<Act> => ({
        at: Date.parse(created_at),
        byTeam: await place.canWrite(user?.login),
      });
      const comments = await place.comments(
        events
          .filter(({ type }) => type === "comment")
          .map(({ id, user, created_at, body }) => ({
            id,
            author: user?.login ?? "",
            at: Date.parse(created_at),
            text: body,
          })),
      );
      // The body is "1" where the label was put on, and empty where it was taken off.
      const event = events.findLast(
        (it) =>
          it.type === "label" && it.body === "1" && issue.labelIds.includes(it.label?.id ?? 0),
      );
      if (event === undefined) return { labelled: null, attached: null, edits: [], comments };
      const labelled = { id: String(event.id), ...(await actOf(event)) };

      const renames = events.filter(({ id, type }) => type === "change_title" && id > event.id);
      const edits = await Promise.all(renames.map(actOf));
      const known = await bodyEdits(place, issue);
      // Only its author, and those who may write to all issues, can edit one.
      const isUnvouched =
        known === null &&
        !(await place.canWrite(issue.author)) &&
        !isVouchedFor(issue.body, comments);
      edits.push(...(known ?? []));
      return { labelled, attached: null, edits, comments, isUnvouched };
    },

    async blockers({ id }) {
      const path = `${await repo()}/issues/${id}/dependencies`;
      // A repository may have them turned off.
      const all = await untilNothingNew<Sent<Issue>>(api, path).catch(when(["missing"], []));
      return Promise.all(
        all.map(async ({ repository, number, state }) => ({
          id: await place.nameOf(repository?.full_name ?? "", number),
          isOpen: state !== "closed",
        })),
      );
    },
  };
}

function itemOf(issue: Sent<Issue>, labels: readonly Sent<Label>[]): Item {
  return {
    id: String(issue.number),
    url: issue.html_url,
    reference: `#${issue.number}`,
    title: issue.title,
    body: issue.body,
    createdAt: Date.parse(issue.created_at),
    updatedAt: Date.parse(issue.updated_at),
    stamp: issue.comments,
    children: [],
    author: issue.user?.login ?? "",
    labelIds: labels.map(({ id }) => id).filter((id) => issue.labels?.some((it) => it?.id === id)),
  };
}

/**
 * For the lists that do not say whether more follows. The first request names no page, which gives a
 * timeline whole: a page of it can be empty before the end, where its events are hidden from the token.
 */
async function untilNothingNew<Entry extends { id: number }>(
  api: Api,
  path: string,
): Promise<Entry[]> {
  const all = new Map<number, Entry>();
  for (let page = 1; ; page++) {
    const seen = all.size;
    const entries = await api.get<Entry[] | null>(path, { limit: 50, ...(page > 1 && { page }) });
    for (const entry of entries ?? []) all.set(entry.id, entry);
    if (all.size === seen) return [...all.values()];
  }
}
