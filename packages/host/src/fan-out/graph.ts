/** From each node to those that it needs. */
export type Graph<Node = string> = ReadonlyMap<Node, readonly Node[]>;

/**
 * The cycles and single nodes that `starts` reach, each after all that it needs. This is Tarjan's
 * algorithm with a stack of its own, since a chain of imports can be deeper than the call stack.
 */
export function leavesFirst<Node>(starts: Iterable<Node>, graph: Graph<Node>): Node[][] {
  const components: Node[][] = [];
  const open: Node[] = [];
  /** A node's place in `open`, or infinity once its component is closed. */
  const places = new Map<Node, number>();
  const trail: { node: Node; place: number; lowest: number; next: number }[] = [];
  const enter = (node: Node): void => {
    trail.push({ node, place: open.length, lowest: open.length, next: 0 });
    places.set(node, open.length);
    open.push(node);
  };

  for (const start of starts) {
    if (!places.has(start)) enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const needed = graph.get(step.node)?.[step.next++];
      if (needed !== undefined) {
        const place = places.get(needed);
        if (place === undefined) enter(needed);
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      trail.pop();
      const parent = trail.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, step.lowest);
      if (step.lowest < step.place) continue;
      const component = open.splice(step.place);
      for (const node of component) places.set(node, Infinity);
      components.push(component);
    }
  }
  return components;
}

/** All that `start` leads to. The walk takes in a node at which it `stops`, but goes no further. */
export function reachedFrom(
  start: string,
  needsOf: (node: string) => Iterable<string>,
  stops: (node: string) => boolean = () => false,
): Set<string> {
  const reached = new Set(needsOf(start));
  for (const node of reached) {
    if (!stops(node)) for (const needed of needsOf(node)) reached.add(needed);
  }
  return reached;
}
