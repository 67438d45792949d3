import type { LiveProgress, LoggedEvent, Usage } from "@pawl/host";
import { oneLine } from "@pawl/process/text";
import { LINE_LIMIT } from "./line.ts";

/** What is going on that the run's status does not hold. The key `null` is the base. */
export type Activities = ReadonlyMap<string | null, TaskActivity>;

export interface TaskActivity {
  doing?: string;
  attempt?: number;
  worker?: string;
  /** The usage of the agent call in flight, which the run's total does not count yet. */
  usage?: Usage;
}

export function afterEvent(activities: Activities, event: LoggedEvent): Activities {
  if (!("taskId" in event) || event.type === "attempt.placed") return activities;
  const next = new Map(activities);
  next.delete(null);
  if (event.type === "attempt.started") {
    next.set(event.taskId, { attempt: event.attempt, doing: "starting the agent" });
  } else {
    next.set(event.taskId, {
      attempt: activities.get(event.taskId)?.attempt,
      doing: nextStep(event),
    });
  }
  return next;
}

function nextStep(event: LoggedEvent): string | undefined {
  if (event.type === "candidate.deferred") return "waiting for a change to the same lines";
  if (event.type === "candidate.checked" && event.review && !event.red) return "review";
  if (event.type === "candidate.doubted") return "the judge";
  const isChecked = ["candidate.checked", "change.approved", "change.judged"].includes(event.type);
  return isChecked ? "waiting for the candidates ahead" : undefined;
}

export function afterProgress(activities: Activities, progress: LiveProgress): Activities {
  const activity = { ...activities.get(progress.taskId), ...newsIn(progress) };
  return new Map(activities).set(progress.taskId, activity);
}

export function setupText({ command, reason }: { command: string; reason?: string }): string {
  if (reason === undefined) return `setup: ${command}`;
  return `setup: ${oneLine(command, 60)} (because ${reason})`;
}

function newsIn(progress: LiveProgress): TaskActivity {
  const doing = (text: string): TaskActivity => ({ doing: oneLine(text, LINE_LIMIT) });
  switch (progress.type) {
    case "setup.started":
      return doing(setupText(progress));
    case "rung.started":
      return doing(`ladder: ${progress.rung}`);
    case "turn.awaited":
      return doing(`waiting for ${progress.what}`);
    case "worker.found":
      return { worker: progress.worker, doing: "starting" };
    case "rung.ended":
      return {};
    case "agent.activity": {
      const { activity } = progress;
      if (activity.kind === "usage") return { usage: activity.usage };
      const news = doing(
        activity.kind === "tool" ? `${activity.tool} ${activity.detail}` : activity.text,
      );
      return news.doing === "" ? {} : news;
    }
  }
}
