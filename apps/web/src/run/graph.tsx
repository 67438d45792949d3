import dagre from "@dagrejs/dagre";
import type { Run } from "@pawl/http/client";
import { useEffect, useMemo, useRef, type ReactNode } from "react";
import { Link } from "wouter";
import { shownState, toneOf, type Task } from "../parts/marks.tsx";
import { taskPath } from "../paths.ts";
import { distinctParts } from "../words.ts";

type Size = { width: number; height: number };

const letterPx = 8.2;
const longestLabel = 28;
/** A larger graph is unreadable, and too slow to lay out. */
const mostNodes = 80;
const mostEdges = 240;

type Links = [id: string, dependsOn: string[]][];
type Point = { x: number; y: number };

export function Graph({ run }: { run: Run }): ReactNode {
  const needed = new Set(run.tasks.flatMap((task) => task.dependsOn));
  const linked = run.tasks.filter((task) => task.dependsOn.length > 0 || needed.has(task.id));
  const shown = aroundTheFront(linked);
  // The layout depends only on the graph's shape, which changes far less often than the tasks' states.
  const shape = JSON.stringify(shown.map(({ id, dependsOn }) => [id, dependsOn]));
  const layout = useMemo(() => layOut(JSON.parse(shape) as Links), [shape]);
  const { node, labels } = layout;
  const box = useRef<HTMLDivElement>(null);
  // A large graph's corner is empty, so it opens at its first task.
  useEffect(() => {
    const { left = 0, top = 0 } = layout.places[0] ?? {};
    box.current?.scrollTo(left - layout.node.width, top - box.current.clientHeight / 2);
  }, [layout]);

  return (
    <>
      <div ref={box} className="graph" role="group" aria-label="Dependency graph" tabIndex={0}>
        <div style={layout.size}>
          <svg {...layout.size} aria-hidden>
            <marker
              id="arrow"
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="6"
              markerHeight="6"
              orient="auto"
            >
              <path d="M0 0 8 4 0 8z" />
            </marker>
            {layout.edges.map((points, index) => (
              <polyline
                key={index}
                points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
                markerEnd="url(#arrow)"
              />
            ))}
          </svg>
          {shown
            .map((task) => ({ ...task, state: shownState(task, run) }))
            .map(({ id, title, state, dependsOn }, index) => (
              <Link
                key={id}
                href={taskPath(run.id, id)}
                className={`node clipped ${toneOf(state)}`}
                title={`${id} ${title} (${state})`}
                aria-label={`${id}, ${state}${dependsOn.length > 0 ? `, after ${dependsOn.slice(0, 5).join(", ")}` : ""}`}
                style={{ ...node, ...layout.places[index] }}
              >
                {labels[index]}
              </Link>
            ))}
        </div>
      </div>
      {shown.length < linked.length && (
        <p className="muted">
          {shown.length} of {linked.length.toLocaleString("en")} linked tasks, around the first that
          is open.
        </p>
      )}
    </>
  );
}

function aroundTheFront(tasks: Task[]): Task[] {
  const front = tasks.findIndex(({ state }) => state !== "committed" && state !== "skipped");
  const from = Math.max(0, Math.min(front - (front % 20), tasks.length - mostNodes));
  return tasks.slice(from, from + mostNodes);
}

/** Nodes are named by their index, since a task's id may be any text. */
function layOut(links: Links): {
  size: Size;
  node: Size;
  labels: string[];
  places: { left: number; top: number }[];
  edges: Point[][];
} {
  const ids = links.map(([id]) => id);
  const longest = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length));
  const labels = (ids.length > 1 && longest(ids) > 12 ? distinctParts(ids) : ids).map((label) =>
    // The end of a path says more than its start.
    label.length > longestLabel ? `…${label.slice(1 - longestLabel)}` : label,
  );
  const node = { width: Math.max(64, 20 + letterPx * longest(labels)), height: 30 };
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: "LR",
    nodesep: 12,
    ranksep: 32,
    marginx: 4,
    marginy: 4,
  });
  const names = new Map(links.map(([id], index) => [id, String(index)]));
  for (const name of names.values()) graph.setNode(name, { ...node });
  const edges = links
    .flatMap(([, dependsOn], index) =>
      dependsOn.flatMap((id) => names.get(id) ?? []).map((v) => ({ v, w: String(index) })),
    )
    .slice(0, mostEdges);
  for (const { v, w } of edges) graph.setEdge(v, w, {});
  dagre.layout(graph);

  const { width, height } = graph.graph() as Size;
  const centres = [...names.values()].map((name) => graph.node(name) as Point);
  return {
    size: { width, height },
    node,
    labels,
    places: centres.map(({ x, y }) => ({ left: x - node.width / 2, top: y - node.height / 2 })),
    edges: edges.map(({ v, w }) => (graph.edge(v, w) as { points: Point[] }).points),
  };
}
