import { verifier } from "../../src/index.ts";

type Tree = Record<string, unknown>;

interface Options {
  /** The commands of the rungs, by their names if those matter. */
  rungs?: string[] | Record<string, string>;
  /** Where the run began, if not at `before`. */
  base?: Tree;
  /** The renames that git saw, from the old path to the new. */
  renames?: Record<string, string>;
  onRead?: (path: string) => unknown;
}

/** Guards `edits` to a tree. Null deletes a file, and an object is written as JSON. */
export function findingsFor(before: Tree, edits: Tree, options: Options = {}) {
  const { rungs = ["npm run test"], base = before, renames = {}, onRead } = options;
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
  return verifier.guard({
    base: filesOf(base, onRead),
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
  });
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
