import type { Scenario } from "./scenario.ts";

const trailer = (key: string) => `%(trailers:key=${key},valueonly,separator=%x2C)`;
const format = `--format=%x00%H|%T|%P|${trailer("Pawl-Task")}|${trailer("Pawl-Undo")}`;

/**
 * The commits that Pawl has made on the run branch, oldest first. A `name` is a task's id, `undo ID`
 * or `merge`, and is empty for bookkeeping.
 */
export function ownCommits({ project, branch, remote }: Scenario) {
  const base = remote?.moves.length ? "origin/main" : "main";
  const flags = ["--reverse", "--first-parent", "--no-renames", "--name-only", format];
  const entries = project.git("log", ...flags, `${base}..${branch}`).split("\0");
  return entries.slice(1).map((entry) => {
    const [head = "", ...files] = entry.split("\n").filter(Boolean);
    const [commit = "", tree = "", parents = "", task = "", undone] = head.split("|");
    const [parent = "", merged] = parents.split(" ");
    const name = undone ? `undo ${undone}` : merged ? "merge" : task;
    return { commit, tree, parent, merged, task, name, files };
  });
}

export type OwnCommit = ReturnType<typeof ownCommits>[number];

/** The two files that a call of the agent or the codemod writes. */
export function workOf(call?: { id: string }) {
  return ["begun", "done"].map((end) => `work/${call?.id.replace("/", "-")}.${end}`);
}
