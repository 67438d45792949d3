import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from "xstate";
import { initialTransition, transition } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { advance, initialSnapshot } from "../src/machines/snapshot.ts";

const nameOf = (value: string | object) =>
  typeof value === "string" ? value : Object.entries(value).flat().join(".");

/**
 * Walks every path that `xstate/graph` finds, through JSON as the store does, and tries every
 * event at the end of each. Gives the edges that it saw and the transitions that it never took.
 */
export function explore(
  machine: AnyStateMachine,
  events: (snapshot: AnyMachineSnapshot) => { type: string }[],
  /** Parts of the context that no guard reads, and that therefore do not tell two states apart. */
  unread: string[] = [],
) {
  const serializeState = ({ value, context }: AnyMachineSnapshot) =>
    JSON.stringify([
      value,
      Object.entries(context)
        .filter(([key, field]) => !unread.includes(key) && field !== undefined)
        .sort(([one], [other]) => one.localeCompare(other)),
    ]);
  const untaken = new Set(transitionsOf(machine.root));
  const edges = new Set<string>();
  const snapshots = [];
  // Paths share their beginnings, so each step is taken once.
  const start = {
    stored: initialSnapshot(machine),
    live: initialTransition(machine)[0],
    after: new Map(),
  };

  for (const path of getShortestPaths(machine, { events, serializeState, limit: 200_000 })) {
    let reached = start;
    for (const { event } of path.steps.slice(1)) {
      if (!reached.after.has(event))
        reached.after.set(event, {
          stored: JSON.parse(JSON.stringify(advance(machine, reached.stored, event))),
          live: transition(machine, reached.live, event)[0],
          after: new Map(),
        });
      reached = reached.after.get(event);
    }
    const { stored, live } = reached;
    snapshots.push({ stored, live });

    for (const event of events(live)) {
      const next = advance(machine, stored, event);
      if (next === null) continue;
      edges.add(`${nameOf(stored.value)} --${event.type}--> ${nameOf(next.value)}`);
      for (const taken of machine.getTransitionData(live, event)) untaken.delete(taken);
    }
  }
  return {
    edges: [...edges].sort(),
    untaken: [...untaken].map((each) => {
      const { source, eventType } = each;
      return `${source.id} ${eventType} ${source.transitions.get(eventType)?.indexOf(each)}`;
    }),
    snapshots,
  };
}

function transitionsOf(node: AnyStateNode): ReturnType<AnyStateMachine["getTransitionData"]> {
  return [
    ...[...node.transitions.values()].flat(),
    ...Object.values(node.states).flatMap(transitionsOf),
  ];
}
