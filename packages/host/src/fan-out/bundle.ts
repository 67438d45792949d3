import path from "node:path";
import { leavesFirst, type Graph } from "./graph.ts";
import type { Item } from "./item.ts";

/** By folder, or up to so many items. */
export type Grouping = "dir" | number;

/** The items of each task, leaves first. A cycle is never split, and no cycle joins two tasks. */
export function bundle(items: readonly Item[], imports: Graph, group: Grouping = 1): Item[][] {
  const byName = new Map(items.map((item) => [item.name, item]));
  const units = leavesFirst(byName.keys(), imports)
    .map((names) => names.sort().flatMap((name) => byName.get(name) ?? []))
    .filter((unit) => unit.length > 0);
  return group === "dir" ? byFolder(units, imports) : bySize(units, group);
}

/** Neighbours in an order that has the leaves first can be joined without making a cycle. */
function bySize(units: Item[][], size: number): Item[][] {
  const bundles: Item[][] = [];
  for (const unit of units) {
    const last = bundles.at(-1);
    if (last && last.length + unit.length <= size) last.push(...unit);
    else bundles.push(unit);
  }
  return bundles;
}

/** Folders that import each other become one bundle. */
function byFolder(units: Item[][], imports: Graph): Item[][] {
  const folders = new Map<string, Item[]>();
  const folderOf = new Map<string, Item[]>();
  for (const item of units.flat()) {
    const dir = path.dirname(item.name);
    const folder = folders.get(dir) ?? [];
    folder.push(item);
    folders.set(dir, folder);
    folderOf.set(item.name, folder);
  }
  const needs = (folder: Item[]): Item[][] =>
    folder
      .flatMap(({ name }) => imports.get(name) ?? [])
      .map((name) => folderOf.get(name))
      .filter((other) => other !== undefined);
  const graph = new Map([...folders.values()].map((folder) => [folder, needs(folder)]));
  return leavesFirst(folders.values(), graph).map((joined) => joined.flat());
}
