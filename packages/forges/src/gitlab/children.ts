import { ForgeError } from "@pawl/engine/ports";
import { inBatches } from "../http/batches.ts";
import { allNodes, type Page, pageInfo } from "../http/cursor.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";

type Child = { iid: string; state: string; namespace: { fullPath: string } };
type WorkItem = { iid: string; widgets: { children?: Page<Child> }[] };
type Reply = {
  data?: { project: { workItems: { nodes: WorkItem[] } | null } | null };
  errors?: { message: string }[];
};

const query = `query ($path: ID!, $iids: [String!], $after: String) {
  project(fullPath: $path) { workItems(iids: $iids, first: 50) { nodes { iid widgets {
    ... on WorkItemWidgetHierarchy {
      children(first: 100, after: $after) { nodes { iid state namespace { fullPath } } ${pageInfo} }
    }
  } } } }
}`;

/** Each issue's open child items, of which the REST API says nothing. */
export async function childrenOf(
  place: ForgePlace,
  iids: string[],
): Promise<Map<string, string[]>> {
  const children = new Map<string, string[]>();
  for (const item of await inBatches(iids, (batch) => workItems(place, batch, null))) {
    const all = await allNodes(
      async (after) => pageIn((await workItems(place, [item.iid], after))[0]),
      pageIn(item),
    );
    const open = all.filter(({ state }) => state === "OPEN");
    const names = open.map(({ namespace, iid }) => place.nameOf(namespace.fullPath, iid));
    children.set(item.iid, await Promise.all(names));
  }
  return children;
}

function pageIn(item: WorkItem | undefined): Page<Child> {
  const none = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };
  return item?.widgets.find((widget) => widget.children)?.children ?? none;
}

async function workItems(
  place: ForgePlace,
  iids: string[],
  after: string | null,
): Promise<WorkItem[]> {
  const variables = { path: (await place.repository()).name, iids, after };
  const { data, errors: [error] = [] } = await place.connection.api.query<Reply>("../graphql", {
    query,
    variables,
  });
  if (error === undefined) return data?.project?.workItems?.nodes ?? [];
  // A server from before work items.
  if (/doesn't (exist on type|accept argument)|No such type/.test(error.message)) return [];
  throw new ForgeError(
    "unreachable",
    `GitLab did not list the child items of ${variables.path}: ${error.message}`,
    "Wait until it is back, then run the same command again.",
  );
}
