import type { LinearDocument as Linear } from "@linear/sdk";
import { inBatches } from "../http/batches.ts";
import { allNodes, type Page, pageInfo } from "../http/cursor.ts";
import { unknownLabel } from "../tracker/labels.ts";
import type { Source } from "../tracker/source.ts";
import { LinearComments } from "./comments.ts";
import type { Ask } from "./connection.ts";
import { historyOf, type Item } from "./history.ts";
import { isMember, listOf, pageOf, type Person, person } from "./wire.ts";

type Related = Pick<Linear.Issue, "id" | "identifier"> & { state: { type: string } };
type Node = Related &
  Pick<Linear.Issue, "url" | "title" | "description"> &
  Record<"createdAt" | "updatedAt", string> &
  Record<"botActor" | "externalUserCreator" | "asksExternalUserRequester", object | null> & {
    creator: Person | null;
    comments: { nodes: object[] };
    children: Page<Related>;
    inverseRelations: Page<{ type: string; issue: Related }>;
  };

const finished = ["completed", "canceled", "duplicate"];
const related = "id identifier state { type }";
const children = { name: "children", fields: related };
const relations = { name: "inverseRelations", fields: `type issue { ${related} }` };

/** Linear charges for what a query could return, so the inner pages are small. */
const issuesQuery = `query ($filter: IssueFilter, $after: String) {
  issues(filter: $filter, first: 50, after: $after) {
    nodes {
      ${related} url title description createdAt updatedAt
      creator ${person} botActor { type } externalUserCreator { id } asksExternalUserRequester { id }
      comments(first: 1, orderBy: updatedAt) { nodes { id updatedAt } }
      ${pageOf(children, "first: 10")} ${pageOf(relations, "first: 10")}
    }
    ${pageInfo}
  }
}`;
const labelsQuery = `query ($filter: IssueLabelFilter, $after: String) {
  issueLabels(filter: $filter, first: 100, after: $after) { nodes { id name } ${pageInfo} }
}`;

export function issues(ask: Ask, label: string): Source<Item> {
  const comments = new LinearComments(ask);
  /** A filter takes no keys. */
  const uuids = new Map<string, string>();

  function labels(filter: Linear.IssueLabelFilter): Promise<{ id: string; name: string }[]> {
    type Data = { issueLabels: Page<{ id: string; name: string }> };
    return allNodes(async (after) => (await ask<Data>(labelsQuery, { filter, after })).issueLabels);
  }

  async function find(wanted: Linear.IssueFilter, labelIds: string[] = []): Promise<Item[]> {
    const filter: Linear.IssueFilter = { ...wanted, state: { type: { nin: finished } } };
    const nodes = await allNodes(
      async (after) => (await ask<{ issues: Page<Node> }>(issuesQuery, { filter, after })).issues,
    );
    const items = [];
    for (const node of nodes) items.push(await itemOf(node, labelIds));
    return items;
  }

  async function itemOf(node: Node, labelIds: string[]): Promise<Item> {
    const below = await listOf(ask, node.id, children, node.children);
    for (const { identifier, id } of below) uuids.set(identifier, id);
    const links = await listOf(ask, node.id, relations, node.inverseRelations);
    const { creator, botActor, externalUserCreator, asksExternalUserRequester } = node;
    return {
      id: node.identifier,
      url: node.url,
      reference: node.identifier,
      title: node.title,
      body: node.description ?? "",
      createdAt: Date.parse(node.createdAt),
      updatedAt: Date.parse(node.updatedAt),
      stamp: JSON.stringify(node.comments.nodes),
      blockers: openKeys(links.filter(({ type }) => type === "blocks").map(({ issue }) => issue)),
      children: openKeys(below),
      labelIds,
      isMembers: isMember(creator, botActor, externalUserCreator, asksExternalUserRequester),
    };
  }

  return {
    // A history entry goes on gathering the changes that follow it.
    settleMs: 60_000,
    thread: comments,
    async matching() {
      // Each team may have a label of that name.
      const ids = (await labels({ name: { eqIgnoreCase: label } })).map(({ id }) => id);
      if (ids.length === 0) throw unknownLabel(await labels({}), label, "The Linear workspace");
      return find({ labels: { some: { id: { in: ids } } } }, ids);
    },
    subIssues: (keys) =>
      inBatches(
        keys.flatMap((key) => uuids.get(key) ?? []),
        (batch) => find({ id: { in: batch } }),
      ),
    history: async (issue) => ({
      ...(await historyOf(ask, issue)),
      comments: await comments.notes(issue.id),
    }),
  };
}

function openKeys(all: Related[]): string[] {
  return all.filter(({ state }) => !finished.includes(state.type)).map((it) => it.identifier);
}
