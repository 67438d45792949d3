import { withoutSecrets } from "@pawl/contents";
import { changedFiles, pawlAuthor, resolveCommit, treeOf, writeCommit, type Git } from "@pawl/git";
import { codemodOf } from "../kinds/kind-of.ts";
import { seedOf } from "../machines/seed.ts";
import type { Seed } from "../machines/task-context.ts";
import type { Task } from "../machines/task.ts";
import { readWork } from "../machines/work.ts";
import { attemptRequestId, changeRef } from "../ports/request-ids.ts";
import { listEvents } from "../store/events.ts";
import { carryOnto } from "../tip/revert.ts";
import type { AttemptParts } from "./parts.ts";

/** An earlier attempt's change, on the commit that a new one starts from. */
export interface Carried {
  /** A child of that start. */
  commit: string;
  files: string[];
  /** Those that conflict with what has landed since. */
  conflicts: string[];
}

/** Null if it holds nothing that the start lacks. `label` names its side of a conflict. */
export async function carryChange(
  git: Git,
  change: string,
  start: string,
  label: string,
): Promise<Carried | null> {
  const isChild = (await resolveCommit(git, `${change}^`)) === start;
  const { tree, conflicts } = isChild
    ? { tree: await treeOf(git, change), conflicts: [] }
    : await carryOnto(git, await treeOf(git, start), change, label);
  const files = await changedFiles(git, start, tree);
  if (files.length === 0) return null;
  const message = `The work of ${label}, to go on from`;
  return {
    commit: await writeCommit(git, pawlAuthor, { tree, parents: [start], message }),
    files,
    conflicts,
  };
}

/** What an attempt finds in its folder, and what its agent is told of that. */
export type Seeded = Carried & Seed & { summary: string; isWhole: boolean };

export async function seedFor(
  {
    git,
    store,
    record,
    settings,
    secrets,
  }: Pick<AttemptParts, "git" | "store" | "record" | "settings" | "secrets">,
  task: Task,
  start: string,
): Promise<Seeded | null> {
  const seed = seedOf(task.snapshot.context, codemodOf(settings, task.spec));
  if (seed === null) return null;
  const change = await resolveCommit(
    git,
    changeRef(attemptRequestId(record.id, task.id, seed.attempt)),
  );
  if (change === null) {
    record.notice(
      "warning",
      `${task.id} starts clean, since the change of attempt ${seed.attempt} has been removed.`,
    );
    return null;
  }
  const carried = await carryChange(git, change, start, `attempt ${seed.attempt}`);
  const work = listEvents(store, record.id, { taskId: task.id, type: "attempt.worked" }).find(
    (event) => "attempt" in event && event.attempt === seed.attempt,
  );
  const said = work?.type === "attempt.worked" ? work : null;
  const isWhole = said !== null && readWork(said).kind === "verify";
  return (
    carried && {
      ...withoutSecrets(carried, secrets()),
      commit: carried.commit,
      ...seed,
      summary: said?.summary ?? "",
      isWhole,
    }
  );
}
