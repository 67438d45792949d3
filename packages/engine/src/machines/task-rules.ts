import { shortList } from "@pawl/process";
import { assertEvent, assign, setup } from "xstate";
import { describeFailure, isWaivable, repeatOf, signaturesOf, type Failure } from "./failure.ts";
import { seedAfterFailure, seedAfterStop } from "./seed.ts";
import { freshContext, rejectionsOf, type Rejection, type TaskContext } from "./task-context.ts";
import type { Blocked, TaskEvent, Work } from "./task-events.ts";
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

function withLeaks({ leaked = [] }: TaskContext, { change, leaks }: Work): Partial<TaskContext> {
  if (!change || !leaks) return {};
  const others = leaked.filter(({ commit }) => commit !== change.commit);
  return { leaked: [...others, { commit: change.commit, leaks }] };
}

/** What is charged if the kept work's attempt is given back. */
function withoutWork({ work, charged, accepted }: TaskContext): number {
  const isCharged = work !== null && work.by !== "person" && !(work.by && accepted);
  return charged - Number(isCharged);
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
    isNext: ({ context, event }) =>
      event.type === "attempt.started" && event.attempt > context.attempt,
    byHand: ({ event }) => event.type === "attempt.started" && event.maker?.by === "person",
    handedFrom: (
      { context: { maker, attempt }, event },
      state: "pending" | "blocked" | "skipped",
    ) => {
      if (maker?.by !== "person" || !("attempt" in event) || event.attempt !== attempt)
        return false;
      const { blocked, skippedBy } = maker.before;
      return state === (blocked ? "blocked" : skippedBy ? "skipped" : "pending");
    },
    newUndo: ({ context, event }) =>
      event.type === "task.undone" && event.commit !== context.undoneBy,
    skips: ({ event }) => event.type === "task.undone" && event.skip,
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
    start: assign(({ context, event }) => {
      assertEvent(event, "attempt.started");
      const { attempt, start, agent, maker } = event;
      return {
        rejections: rejectionsOf(context),
        attempt,
        start,
        agent,
        maker,
        worker: undefined,
        work: null,
        hearing: undefined,
        accepted: maker?.by === "person" && maker.accept,
        approved: false,
        skippedBy: null,
      };
    }),
    charge: assign(({ context, event }) => {
      assertEvent(event, "attempt.worked");
      const { ending, change, leaks, ignored, refusals, tag, summary, learned, lastActions } =
        event;
      const reading = readWork(event);
      const { by, isSeeded } = event;
      const said = { tag, summary, learned, lastActions };
      // The allowance is the agents'. A codemod counts only while it may land, so that `-n` caps it.
      const counts = by === undefined || (by === "codemod" && reading.kind === "verify");
      return {
        charged: context.charged + Number(counts),
        ...withLeaks(context, event),
        work: { ending, change, leaks, ignored, refusals, by, isSeeded, ...said },
        failure: reading.kind === "failed" ? reading.failure : null,
        blocked: reading.kind === "blocked" ? reading.blocked : null,
      };
    }),
    keepSeed: assign(({ context, event }) => {
      assertEvent(event, "attempt.worked");
      return { seed: seedAfterStop(context, event), ...withLeaks(context, event) };
    }),
    reseed: assign(({ context, event }) => {
      assertEvent(event, "task.retried");
      const { from: attempt, continues } = event;
      if (attempt !== undefined) return { seed: { attempt, reason: "asked", hasFailed: true } };
      return { seed: continues ? context.seed : undefined };
    }),
    asBeforeHand: assign(({ context: { maker } }) => (maker?.by === "person" ? maker.before : {})),
    undo: assign(({ context, event }) => {
      assertEvent(event, "task.undone");
      const { attempt, charged, notes, failures } = context;
      return {
        ...freshContext,
        seed: undefined,
        codemod: undefined,
        maker: undefined,
        experiments: undefined,
        attempt,
        charged,
        chargedBeforeRetry: charged,
        notes,
        failures,
        rejections: [],
        advice: [...context.advice, event.advice],
        skippedBy: event.skip ? "undo" : null,
        undoneBy: event.commit,
        hasStaleMark: true,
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
      const isCodemods = context.work?.by === "codemod";
      if (failure.kind !== "conflict")
        return { failure, charged: isCodemods ? withoutWork(context) : context.charged };
      // A conflict is nobody's fault, so its attempt is given back.
      return {
        failure,
        charged: withoutWork(context),
        conflicts: context.conflicts + 1,
        contested: failure.files.slice(0, 100),
      };
    }),
    keepNote: assign(({ context, event }) => {
      assertEvent(event, "note.written");
      const { failure, attempt, start, work } = context;
      const rejected = work && isWaivable(failure) ? [{ attempt, start, work }] : [];
      const ways = failure && !work?.by ? signaturesOf(failure) : [];
      const { maker } = context;
      // After a conflict the codemod runs again, on the newer tip.
      const isTried = maker?.by === "codemod" && failure?.kind !== "conflict";
      return {
        ...(isTried && {
          codemod: { command: maker.command, output: work?.change ? attempt : null },
        }),
        seed: seedAfterFailure(context, event.continues ?? false),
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
      const fresh = { approved: false, hearing: undefined, maker: undefined };
      return { start, work, rejections, accepted: true, ...fresh };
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
      charged: withoutWork(context),
      work: null,
      seed: undefined,
      codemod: undefined,
      rejections: [],
      failedBefore: null,
    })),
    skip: assign(({ event }) => {
      assertEvent(event, "task.skipped");
      return { skippedBy: event.by, work: null, failure: null };
    }),
    commit: assign(({ event }) => {
      assertEvent(event, ["task.found-done", "candidate.landed"]);
      return {
        commit: event.commit,
        hasStaleMark: false,
        ...(event.commit !== null && { undoneBy: undefined }),
      };
    }),
  },
});
