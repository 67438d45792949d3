/** A page of a GraphQL connection. */
export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export const pageInfo = "pageInfo { hasNextPage endCursor }";

/** Every page. `first` is the first, where it came along with something else. */
export async function allNodes<Node>(
  ask: (after: string | null) => Promise<Page<Node | null>>,
  first?: Page<Node | null>,
): Promise<Node[]> {
  const nodes: Node[] = [];
  const asked = new Set<string>();
  for (let page = first ?? (await ask(null)); ;) {
    // What the token may not see is null.
    nodes.push(...page.nodes.filter((node) => node !== null));
    const { hasNextPage, endCursor } = page.pageInfo;
    if (!hasNextPage || endCursor === null || asked.has(endCursor)) return nodes;
    asked.add(endCursor);
    page = await ask(endCursor);
  }
}
