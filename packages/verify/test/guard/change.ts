import { verifier } from "../../src/index.ts";

type Tree = Record<string, unknown>;

interface Options {
  /** The commands of the rungs, by their names if those matter. */
  rungs?: string[] | Record<string, string>;
  /** The renames that git saw, from the old path to the new. */
  renames?: Record<string, string>;
  onRead?: (path: string) => unknown;
}

/** `edits` to a tree. Null deletes a file, and an object is written as JSON. */
export function changeOf(before: Tree, edits: Tree, options: Options = {}) {
  const { rungs = ["npm run test"], renames = {}, onRead } = options;
  const moved = Object.entries(renames);
  const after = {
    ...before,
    ...Object.fromEntries(
      moved.flatMap(([from, to]) => [
        [from, null],
        [to, before[from]],
      ]),
    ),
    ...edits,
  };
  const edited = Object.keys(edits).filter((path) => !Object.values(renames).includes(path));
  return {
    before: filesOf(before, onRead),
    after: filesOf(after, onRead),
    files: [
      ...moved.map(([from, to]) => ({ from, to })),
      ...edited.map((path) => ({
        from: path in before ? path : null,
        to: edits[path] === null ? null : path,
      })),
    ],
    rungs: Object.entries(rungs).map(([key, run]) => ({
      name: Array.isArray(rungs) ? "test" : key,
      run,
    })),
  };
}

/** Without those that only call for an experiment. */
export async function findingsFor(...args: Parameters<typeof changeOf>) {
  return (await verifier.guard(changeOf(...args))).filter(({ weight }) => weight !== "edit");
}

/** Each finding as `hit deleted-test a.test.js`. */
export async function verdicts(...args: Parameters<typeof findingsFor>) {
  return (await findingsFor(...args)).map(({ weight, kind, file }) => `${weight} ${kind} ${file}`);
}

function filesOf(tree: Tree, onRead: Options["onRead"]) {
  return {
    async list(folder: string) {
      const prefix = folder === "" ? "" : `${folder}/`;
      const inside = Object.keys(tree).filter(
        (path) => tree[path] !== null && path.startsWith(prefix),
      );
      return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
    },
    async read(path: string) {
      await onRead?.(path);
      const content = tree[path] ?? null;
      return content === null || typeof content === "string" ? content : JSON.stringify(content);
    },
  };
}
