import { makesUnusable } from "../limits/availability.ts";
import type { Ruling } from "../machines/experiments.ts";
import type { Candidate, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import { writeJudgePrompt } from "../prompt/prompt.ts";
import { readVerdict } from "../prompt/tag.ts";
import { instructionsFor } from "./briefing.ts";
import { consult, type ConsultParts } from "./consult.ts";
import type { AttemptParts } from "./parts.ts";
import { commitToShow, filesToShow } from "./patch.ts";

type Parts = ConsultParts & Pick<AttemptParts, "git" | "inputs">;

const longestMs = 5 * 60_000;

/** Has a fresh agent decide what the experiments left open. Without a verdict, the guard's rules stand. */
export async function askJudge(
  parts: Parts,
  task: Task,
  work: Work,
  candidate: Candidate,
  watch: Watch,
): Promise<void> {
  const { record, settings, calls } = parts;
  const { attempt, hearing } = task.snapshot.context;
  const commit = commitToShow(work, candidate);
  const told = writeJudgePrompt({
    ...instructionsFor(parts, record.row, task),
    doubts: hearing?.doubts ?? [],
    diff: await filesToShow(parts, work),
  });
  const isOver = (): boolean =>
    watch.signal.aborted || record.task(task.id)?.snapshot !== task.snapshot;
  const tell = (ruling: Ruling | null): void =>
    void record.writeIf(task, () =>
      record.send(task.id, { type: "change.judged", attempt, ruling }),
    );

  while (!isOver()) {
    const choices = settings.agentsFor("judge", task.spec);
    const agent = calls.budgetStop() ? null : await calls.waitFor(choices, isOver);
    if (isOver()) return;
    if (agent === null) {
      if (calls.budgetStop()) return tell(null);
      return void record.send(task.id, { type: "change.withdrawn" });
    }
    calls.announce(`The judging of ${task.id}`, agent, choices);
    const timeBoxMs = Math.min(longestMs, settings.timeBoxMs);
    const question = { role: "judge", agent, commit, ...told, timeBoxMs } as const;
    await consult(parts, task, question, watch, ({ ending, message }) => {
      // A judge that is only resting is waited for, since its verdict may differ from the rules.
      if (["rate-limit", "outage", "interrupted"].includes(ending.kind)) return;
      if (makesUnusable(ending) && calls.stopAfter(ending, choices) === null) return;
      tell(ending.kind === "finished" ? readVerdict(message, told.prompt) : null);
    });
  }
}
