import { expectedOrder } from "../loop/schedule.ts";
import { taskDraft } from "../messages/drafts.ts";
import type { PreparedRun } from "./prepared-run.ts";

/**
 * Finds a `commit-msg` hook that would refuse the run's commits before any agent is paid, and gives
 * warnings. A hook may take seconds, so it sees only the next task and the one with the longest subject.
 */
export async function tryMessages(prepared: PreparedRun, signal?: AbortSignal): Promise<string[]> {
  const { row, tasks, scope, rungs, messages } = prepared;
  if (!messages.hasHook) return [];
  const open = expectedOrder(tasks)
    .filter(({ id, snapshot }) => !snapshot.context.blocked && (scope?.tasks.includes(id) ?? true))
    .map(({ spec }) => spec);
  const work = { summary: "This is where the agent says what it did.", change: null, tag: null };
  const drafts = open.map((spec) => taskDraft(row.id, spec, { title: spec.title, work, rungs }));
  const [longest] = drafts.toSorted((one, other) => other.plain.length - one.plain.length);

  const warnings = new Set<string>();
  const run = { row, tasks, warnOnce: (warning: string) => void warnings.add(warning) };
  for (const draft of new Set([drafts[0], longest]))
    if (draft) await messages.word(draft, run, signal);
  return [...warnings];
}
