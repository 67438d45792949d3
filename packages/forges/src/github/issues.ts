import { inBatches } from "../http/batches.ts";
import { allNodes, type Page, pageInfo } from "../http/cursor.ts";
import { issueComments } from "../port/issue-comments.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import { labelsNamed } from "../tracker/labels.ts";
import type { Listed, Source } from "../tracker/source.ts";
import { historyOf } from "./issue-history.ts";
import { IssueReader, pageOf, type Relation } from "./issue-reader.ts";
import { repoPath } from "./wire.ts";

type Label = { id: string; name: string };
type Related = { number: number; state: string; repository: { nameWithOwner: string } };
type Node = Record<"url" | "title" | "body" | "state" | "createdAt" | "updatedAt", string> &
  Partial<Record<Relation, Page<Related>>> & { number: number; comments: { totalCount: number } };

const related = "number state repository { nameWithOwner }";

/** By GraphQL, which alone tells who edited a body, takes a comma in a label, and lists no pull requests. */
export function issues(place: ForgePlace, name: string): Source<Listed & { labelId: string }> {
  const reader = new IssueReader(place);
  const fields = (): string =>
    `number url title body state createdAt updatedAt comments { totalCount }
    ${reader.relations.map((it) => pageOf({ name: it, fields: related })).join(" ")}`;

  async function findLabel(): Promise<Label> {
    const one = (): string => "label(name: $label) { id name }";
    const { label } = await reader.ask<{ label: Label | null }>(one, { label: name });
    if (label !== null) return label;
    const page = (): string =>
      `labels(first: 100, after: $after) { nodes { id name } ${pageInfo} }`;
    const all = await allNodes(
      async (after) => (await reader.ask<{ labels: Page<Label> }>(page, { after })).labels,
    );
    return labelsNamed(all, name, await place.title())[0];
  }

  async function openOnes(node: Node, relation: Relation): Promise<string[]> {
    const first = node[relation];
    const all = first
      ? await reader.list(node.number, { name: relation, fields: related }, first)
      : [];
    return Promise.all(
      all
        .filter(({ state }) => state === "OPEN")
        .map(({ repository, number }) => place.nameOf(repository.nameWithOwner, number)),
    );
  }

  const itemsOf = (nodes: Node[], labelId = ""): Promise<(Listed & { labelId: string })[]> =>
    Promise.all(
      nodes.map(async (node) => ({
        id: String(node.number),
        url: node.url,
        reference: `#${node.number}`,
        title: node.title,
        body: node.body,
        createdAt: Date.parse(node.createdAt),
        updatedAt: Date.parse(node.updatedAt),
        stamp: node.comments.totalCount,
        blockers: await openOnes(node, "blockedBy"),
        children: await openOnes(node, "subIssues"),
        labelId,
      })),
    );

  return {
    // A timeline follows a change with some delay.
    settleMs: 10_000,
    thread: place.thread((it) => issueComments(place.connection.api, repoPath(it.name))),

    async matching() {
      const label = await findLabel();
      const page = (): string =>
        `issues(first: 50, after: $after, states: OPEN, labels: [$label]) { nodes { ${fields()} } ${pageInfo} }`;
      const nodes = await allNodes(
        async (after) =>
          (await reader.ask<{ issues: Page<Node> }>(page, { after, label: label.name })).issues,
      );
      return itemsOf(nodes, label.id);
    },

    subIssues: (ids) =>
      inBatches(
        ids.filter((id) => !id.includes("#")),
        async (batch) => {
          const each = (): string =>
            batch.map((id) => `issue${id}: issue(number: ${id}) { ${fields()} }`).join(" ");
          const nodes = Object.values(await reader.ask<Record<string, Node>>(each));
          return itemsOf(nodes.filter(({ state }) => state === "OPEN"));
        },
      ),

    history: (issue) => historyOf(place, reader, issue),
  };
}
