import { uniqueSlug } from "@pawl/process";

/** Names an attempt's logs and its ref. A task's id is the user's text, so it is never used raw. */
export function attemptRequestId(runId: string, taskId: string, attempt: number): string {
  return `${taskFolderOf(runId, taskId)}/${attempt}`;
}

/** Where the change of the attempt with that request id is kept. */
export function changeRef(id: string): string {
  return `refs/pawl/${id}`;
}

export function taskFolderOf(runId: string, taskId: string): string {
  return `${runId}/${uniqueSlug(taskId)}`;
}

export function baseRequestId(runId: string): string {
  return `${runId}/base`;
}

/** With no task, the ladder is being climbed on the base. */
export function variablesOf(runId: string, taskId = "", attempt = 0): Record<string, string> {
  return {
    PAWL_RUN_ID: runId,
    PAWL_TASK_ID: taskId.replaceAll("\0", ""),
    PAWL_ATTEMPT: String(attempt),
  };
}

/** The highest attempt of each task among a run's refs. */
export function lastAttempts(refs: readonly string[]): (taskId: string) => number {
  const highest = new Map<string, number>();
  for (const [task = "", attempt] of refs.map((ref) => ref.split("/").slice(-2))) {
    highest.set(task, Math.max(highest.get(task) ?? 0, Number(attempt) || 0));
  }
  return (taskId) => highest.get(uniqueSlug(taskId)) ?? 0;
}

/** In a folder of `pawl open`, this file names the run and its checkout, so that a command typed there finds it. */
export const runMarker = ".git/pawl-run";
