import { shortList } from "@pawl/process";
import { assertEvent, assign, setup } from "xstate";
import { describeFailure, isWaivable, repeatOf, signaturesOf, type Failure } from "./failure.ts";
import { rejectionsOf, type Blocked, type Rejection, type TaskContext } from "./task-context.ts";
import type { TaskEvent } from "./task-events.ts";
import { readWork, type WorkOutcome } from "./work.ts";

/** Text conflicts cost no attempt, so they have an allowance of their own. */
export const mostConflicts = 5;

const refusedBy: Partial<Record<Failure["kind"], string>> = {
  unfit: "The change was refused for",
  refused: "The agent's permissions refused",
};

function acceptedBy(event: TaskEvent, context: TaskContext): Rejection | undefined {
  const from = event.type === "change.accepted" ? event.from : undefined;
  return rejectionsOf(context).findLast(({ attempt }) => attempt === (from ?? attempt));
}

/** The task machine's conditions and actions. `task-machine.ts` says when each applies. */
export const taskRules = setup({
  types: { context: {} as TaskContext, events: {} as TaskEvent, tags: {} as "busy" },
  guards: {
    /** Whether the event belongs to the latest attempt. A result of any other is stale. */
    current: ({ context, event }) => "attempt" in event && event.attempt === context.attempt,
    reads: ({ context, event }, kind: WorkOutcome["kind"]) =>
      event.type === "attempt.worked" &&
      event.attempt === context.attempt &&
      readWork(event).kind === kind,
    movedWorker: ({ context, event }) =>
      event.type === "attempt.placed" && event.worker !== context.worker,
    hitAgain: ({ context: { failure, failedAs } }) =>
      failure !== null && "hits" in failure && repeatOf(failure, failedAs) !== null,
    /** One attempt has a new candidate each time that it is restacked. */
    currentCandidate: ({ context, event }) =>
      event.type === "candidate.checked" && event.commit === context.candidate?.commit,
    unreviewed: ({ context, event }) =>
      event.type === "candidate.checked" && event.review && !event.red && !context.approved,
    alwaysConflicts: ({ context }) => context.conflicts >= mostConflicts,
    acceptable: ({ context, event }) => acceptedBy(event, context) !== undefined,
    givesUp: ({ event }) => event.type === "note.written" && event.improves === true,
    usedUp: ({ context, event }) =>
      event.type === "note.written" &&
      context.charged - context.chargedBeforeRetry >= event.allowance,
  },
  actions: {
    charge: assign(({ context, event }) => {
      assertEvent(event, "attempt.worked");
      const { ending, change, leaks, ignored, refusals, tag, summary, learned, lastActions } =
        event;
      const reading = readWork(event);
      return {
        charged: context.charged + 1,
        work: { ending, change, leaks, ignored, refusals, tag, summary, learned, lastActions },
        failure: reading.kind === "failed" ? reading.failure : null,
        blocked: reading.kind === "blocked" ? reading.blocked : null,
      };
    }),
    keepChecks: assign(({ event }) => {
      assertEvent(event, "candidate.checked");
      return { checks: event.checks, red: event.red, experiments: event.experiments };
    }),
    forgetWork: assign({ work: null }),
    approve: assign({ approved: true }),
    pass: assign(({ event }) => {
      assertEvent(event, "candidate.passed");
      return { flags: event.flags, checks: event.checks, skipped: event.skipped };
    }),
    fail: assign(({ context, event }) => {
      assertEvent(event, "candidate.failed");
      const { failure } = event;
      if (failure.kind !== "conflict") return { failure };
      // A conflict is nobody's fault, so its attempt is given back.
      return {
        failure,
        charged: context.charged - 1,
        conflicts: context.conflicts + 1,
        contested: failure.files.slice(0, 100),
      };
    }),
    keepNote: assign(({ context, event }) => {
      assertEvent(event, "note.written");
      const { failure, attempt, start, work } = context;
      const rejected = work && isWaivable(failure) ? [{ attempt, start, work }] : [];
      const ways = failure ? signaturesOf(failure) : [];
      return {
        notes: [...context.notes, event.note],
        failures: [...context.failures, ...(failure ? [describeFailure(failure)] : [])],
        failedAs: { ...context.failedAs, ...Object.fromEntries(ways.map((way) => [way, attempt])) },
        rejections: [...rejectionsOf(context), ...rejected],
        work: null,
        failure: null,
      };
    }),
    askAboutGuard: assign(({ context: { failure } }) => {
      const hits = failure && "hits" in failure ? failure.hits.slice(0, 3).join(" ") : "";
      const way = isWaivable(failure)
        ? " If that is what the task needs, retry it with --accept, which takes the kept change."
        : "";
      return {
        blocked: {
          kind: "needs-human",
          message: `${refusedBy[failure?.kind ?? "guard"] ?? "The guard rejected"} the same thing twice. ${hits}${way}`,
        } satisfies Blocked,
      };
    }),
    accept: assign(({ context, event }) => {
      const { attempt, start = null, work = null } = acceptedBy(event, context) ?? {};
      const rejections = rejectionsOf(context).filter((other) => other.attempt !== attempt);
      return { start, work, rejections, accepted: true, approved: false, hearing: undefined };
    }),
    exhaust: assign(({ context }) => {
      const count = context.charged - context.chargedBeforeRetry;
      const attempts = count === 1 ? "its one attempt" : `all ${count} attempts`;
      const message = `Used up ${attempts}. ${context.failures.at(-1) ?? ""}`.trim();
      return { blocked: { kind: "exhausted", message } satisfies Blocked };
    }),
    giveUpOnGoal: assign({ skippedBy: "no-gain" }),
    giveUpOnConflicts: assign(({ context }) => ({
      blocked: {
        kind: "exhausted",
        message: `Its change met a text conflict ${context.conflicts} times, last in ${shortList(context.contested, 3)}.`,
      } satisfies Blocked,
    })),
    renew: assign(({ context, event }) => {
      const advice = "advice" in event ? event.advice : null;
      return {
        chargedBeforeRetry: context.charged,
        conflicts: 0,
        advice: advice === null ? context.advice : [...context.advice, advice],
        skippedBy: null,
      };
    }),
    discard: assign(({ context }) => ({
      charged: context.charged - (context.work ? 1 : 0),
      work: null,
      rejections: [],
      failedBefore: null,
    })),
    skip: assign(({ event }) => {
      assertEvent(event, "task.skipped");
      return { skippedBy: event.by, work: null, failure: null };
    }),
    commit: assign(({ event }) => {
      assertEvent(event, ["task.found-done", "candidate.landed"]);
      return { commit: event.commit };
    }),
  },
});
