import type { Version3Models as Jira } from "jira.js";
import { inBatches } from "../http/batches.ts";
import { remember } from "../http/remember.ts";
import type { Source } from "../tracker/source.ts";
import { JiraComments } from "./comments.ts";
import { markdownOf } from "./document.ts";
import { historyOf, type Item } from "./history.ts";
import { checkQuery, conditionOf, labelsIn } from "./jql.ts";
import type { Site } from "./site.ts";

const fields = "summary description created updated creator labels issuelinks status parent".split(
  " ",
);

export function issues(site: Site, jql: string): Source<Item> {
  const comments = new JiraComments(site);
  const [condition, labels] = [conditionOf(jql), labelsIn(jql)];
  const check = remember(Infinity, () => checkQuery(site.api, jql));
  /** The children that the last searches found. */
  const below = new Map<string, Jira.Issue>();

  async function searchOpen(wanted: string): Promise<Jira.Issue[]> {
    const query = `(${wanted}) AND statusCategory != Done ORDER BY created ASC`;
    const found: Jira.Issue[] = [];
    const asked = new Set<string | undefined>();
    for (let nextPageToken: string | undefined; !asked.has(nextPageToken);) {
      asked.add(nextPageToken);
      const body = { jql: query, fields, maxResults: 100, nextPageToken };
      const page = await site.api.query<Jira.SearchAndReconcileResults>("search/jql", body);
      found.push(...(page.issues ?? []));
      nextPageToken = page.nextPageToken ?? undefined;
    }
    // The index that a search goes by lags behind the fields that it gives.
    return found.filter(isOpen);
  }

  async function itemsOf(found: Jira.Issue[]): Promise<Item[]> {
    // The field `subtasks` lacks an epic's children.
    const children = await inBatches(found, (batch) =>
      searchOpen(`parent in (${batch.map(({ id }) => id).join(", ")})`),
    );
    for (const child of children) below.set(child.key, child);
    return found.map(({ key, fields: issue }) => ({
      id: key,
      url: `${site.origin}/browse/${key}`,
      reference: key,
      title: issue.summary,
      body: markdownOf(issue.description),
      createdAt: Date.parse(issue.created),
      updatedAt: Date.parse(issue.updated),
      blockers: (issue.issuelinks ?? []).flatMap(openBlocker),
      children: children.filter((it) => it.fields.parent?.key === key).map((it) => it.key),
      creator: issue.creator ?? undefined,
      labels: (issue.labels ?? []).filter((label) => labels.includes(label.toLowerCase())),
    }));
  }

  return {
    settleMs: 10_000,
    thread: comments,
    async matching() {
      // A search takes a wrong token for a visitor, who finds nothing.
      await site.account();
      await check();
      return itemsOf(await searchOpen(condition));
    },
    subIssues: (keys) => itemsOf(keys.flatMap((key) => below.get(key) ?? [])),
    history: async (issue) => ({
      ...(await historyOf(site, issue)),
      comments: await comments.withAuthors(issue.id),
    }),
  };
}

function isOpen(issue: Jira.LinkedIssue): boolean {
  return issue.fields?.status?.statusCategory?.key !== "done";
}

/** An administrator may have renamed the type, or its words. */
function openBlocker({ type, inwardIssue }: Jira.IssueLink): string[] {
  const blocks = type?.name === "Blocks" || /\bblocked by\b/i.test(type?.inward ?? "");
  return blocks && inwardIssue?.key && isOpen(inwardIssue) ? [inwardIssue.key] : [];
}
