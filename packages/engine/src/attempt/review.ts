import { makesUnusable } from "../limits/availability.ts";
import type { Stop } from "../machines/run-events.ts";
import { RunStop } from "../machines/stop.ts";
import type { Candidate, Work } from "../machines/task-events.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import { writeReviewPrompt } from "../prompt/prompt.ts";
import { readVerdict } from "../prompt/tag.ts";
import { instructionsFor } from "./briefing.ts";
import { consult, type ConsultParts } from "./consult.ts";
import type { AttemptParts } from "./parts.ts";
import { commitToShow, filesToShow } from "./patch.ts";

type Parts = ConsultParts & Pick<AttemptParts, "git" | "inputs">;

const mostTries = 3;

/** Has a fresh agent judge a change that the ladder has passed. Without a verdict, nothing lands. */
export async function review(
  parts: Parts,
  task: Task,
  work: Work,
  candidate: Candidate,
  watch: Watch,
): Promise<void> {
  const { record, settings, calls } = parts;
  const { attempt, checks } = task.snapshot.context;
  const commit = commitToShow(work, candidate);
  const told = writeReviewPrompt({
    ...instructionsFor(parts, record.row, task),
    checks,
    diff: await filesToShow(parts, work),
    tag: work.tag,
  });
  const isNeedless = (): boolean => {
    const now = record.task(task.id)?.snapshot;
    return watch.signal.aborted || !now || taskState(now) !== "verifying" || now.context.approved;
  };
  const outcome: { tries: number; stop: Stop | null } = { tries: 0, stop: null };

  while (!isNeedless()) {
    const choices = settings.agentsFor("review", task.spec);
    outcome.stop ??= calls.budgetStop();
    const agent = outcome.stop ? null : await calls.waitFor(choices, isNeedless);
    if (agent === null) {
      if (!isNeedless()) record.send(task.id, { type: "change.withdrawn" });
      break;
    }
    calls.announce(`The review of ${task.id}`, agent, choices);
    const { timeBoxMs } = settings;
    const question = { role: "review", agent, commit, ...told, timeBoxMs } as const;
    await consult(parts, task, question, watch, ({ ending, message }) => {
      const verdict = ending.kind === "finished" ? readVerdict(message, told.prompt) : null;
      if (verdict?.isApproved) record.send(task.id, { type: "change.approved", attempt });
      else if (verdict) {
        const failure = { kind: "review", reason: verdict.reason } as const;
        record.send(task.id, { type: "candidate.failed", attempt, checks, failure });
      } else if (!["rate-limit", "outage", "interrupted"].includes(ending.kind)) {
        const said = "reason" in ending ? ending.reason : message.slice(-500);
        outcome.stop =
          calls.stopAfter(ending, choices) ??
          (makesUnusable(ending) || ++outcome.tries < mostTries ? null : noVerdict(said));
      }
    });
  }
  if (outcome.stop !== null) throw new RunStop(outcome.stop);
}

function noVerdict(said: string): Stop {
  return {
    reason: "agent-failing",
    message: `The reviewer gave no verdict ${mostTries} times in a row. The last time:\n${said}`,
    cure: "Name another with --review, or pass --no-review. The change is kept for the next start.",
  };
}
