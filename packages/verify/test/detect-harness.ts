import { verifier } from "../src/index.ts";

/** Detects in a tree of texts, or of values that stand for their JSON. `reads` gets each path read. */
export function detect(tree, reads = []) {
  return verifier.detect(filesOf(tree, reads));
}

export function filesOf(tree, reads = []) {
  return {
    async list(folder) {
      const prefix = folder === "" ? "" : `${folder}/`;
      const inside = Object.keys(tree).filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))];
    },
    async read(path) {
      reads.push(path);
      const content = tree[path];
      if (content === undefined) return null;
      return typeof content === "string" ? content : JSON.stringify(content);
    },
  };
}

/** Each rung as `name: command`. */
export async function rungsOf(tree) {
  return (await detect(tree)).rungs.map(({ name, run }) => `${name}: ${run}`);
}
