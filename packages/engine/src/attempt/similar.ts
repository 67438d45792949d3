import path from "node:path";
import { digest } from "@pawl/process";
import type { Task, TaskSpec } from "../machines/task.ts";

/** `pawl plan --each` ends a task's id with a digest of its files and items, which no person would. */
export function isFannedOut(spec: TaskSpec): boolean {
  const names = namesOf(spec);
  return names.length > 0 && spec.id.endsWith(`-${digest(names.toSorted().join("\0"), 8)}`);
}

/**
 * Up to `most` landed tasks of `pawl plan --each`, the best model for this one first: by extension,
 * then by having no flags, then by folder and name. Among equals the plan's first sets the pattern.
 */
export function similarTasks(tasks: readonly Task[], task: Task, most: number): Task[] {
  const own = partsOf(task.spec);
  const ranked = tasks
    .filter((other) => other.id !== task.id && isModel(other))
    .map((other) => {
      const theirs = partsOf(other.spec);
      return {
        other,
        isAlien: Number(theirs.extension !== own.extension),
        isFlagged: Number(other.snapshot.context.flags.length > 0),
        distance: distanceOf(own, theirs),
      };
    })
    .sort((a, b) => a.isAlien - b.isAlien || a.isFlagged - b.isFlagged || a.distance - b.distance);

  const chosen: Task[] = [];
  for (const { other } of ranked) {
    if (chosen.length === most) break;
    if (isFannedOut(other.spec)) chosen.push(other);
  }
  return chosen;
}

/** What a person had to accept may hold a secret, and is nothing to copy. Work is null after a rebuild. */
function isModel({ snapshot: { context } }: Task): boolean {
  const { commit, accepted, work } = context;
  return commit !== null && !accepted && work?.change !== null && !work?.leaks?.length;
}

interface Parts {
  folders: string[];
  /** As in `.test`, between the stem and the extension. */
  infix: string;
  extension: string;
  words: string[];
}

const known = new WeakMap<TaskSpec, Parts>();

/** A task with several files is known by its first. */
function partsOf(spec: TaskSpec): Parts {
  let parts = known.get(spec);
  if (parts === undefined) {
    const { dir, name, ext } = path.posix.parse(namesOf(spec)[0] ?? "");
    parts = {
      folders: dir.split("/").filter(Boolean),
      infix: path.posix.extname(name),
      extension: ext,
      words: (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})/gu) ?? []).map((word) =>
        word.toLowerCase(),
      ),
    };
    known.set(spec, parts);
  }
  return parts;
}

/** In steps from folder to folder. A test is far from a source file, wherever the two are. */
function distanceOf(one: Parts, other: Parts): number {
  const parting = one.folders.findIndex((folder, depth) => folder !== other.folders[depth]);
  const shared = parting === -1 ? one.folders.length : parting;
  const steps = one.folders.length + other.folders.length - 2 * shared;
  const common = one.words.filter((word) => other.words.includes(word)).length;
  const likeness = common / Math.max(1, one.words.length, other.words.length);
  return steps + (one.infix === other.infix ? 0 : 10) - 3 * likeness;
}

function namesOf({ files = [], items = [] }: TaskSpec): string[] {
  return [...files, ...items];
}
