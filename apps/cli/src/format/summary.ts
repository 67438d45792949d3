import {
  describeProof,
  doubtfulFirst,
  isDoubtful,
  trackerQueryOf,
  type Blocked,
  type RunStatus,
  type TaskStatus,
} from "@pawl/host";
import { countdown, counted, duration, shortCommit } from "./amount.ts";
import { goalLines } from "./goal.ts";
import { block, bold, dim, green, indented, table, yellow, type Line, type Span } from "./line.ts";
import { sampleLines } from "./sample.ts";
import { shippingLines } from "./slices.ts";
import { tally } from "./tally.ts";

export type ShownRun = RunStatus & { mergedInto?: string | null };

/** How an invocation ended. What needs a person comes last, where the eye is. */
export function summaryLines(run: ShownRun, elapsedMs: number): Line[] {
  return paragraphs([
    [[headline(run)], [dim([...tally(run), duration(elapsedMs)].join(" · "))]],
    landedLines(run),
    goalLines(run),
    ...attention(run),
  ]);
}

export function headline({ state, reason, asked, mergedInto }: ShownRun): Span {
  if (mergedInto) return green(`Complete, and merged into ${mergedInto}.`);
  if (state === "complete") return green("Complete.");
  if (asked !== null) return yellow(ASKED[asked]);
  const word = state.charAt(0).toUpperCase() + state.slice(1);
  return (state === "running" ? bold : yellow)(
    reason ? `${word}: ${REASONS[reason]}.` : `${word}.`,
  );
}

/** Flags, blockers and the cause of a stop, a paragraph each. */
export function attention(run: RunStatus): Line[][] {
  const { waiting } = run;
  const wait = waiting ? [[`${countdown(waiting, Date.now())}.`], ...block(waiting.message)] : [];
  return [
    [...block(describeProof(run.tasks)), ...withoutModelLines(run.tasks)],
    run.sample ? sampleLines(run.sample) : [],
    shippingLines(run),
    ...taskAttention(run.tasks),
    trackerQueryOf(run.plan) && run.tasks.some(({ blocked }) => blocked)
      ? [["A blocked task says so on its issue, and a reply there answers it."]]
      : [],
    wait,
    [...block(run.message ?? ""), ...block(run.cure ?? "")],
  ];
}

function withoutModelLines(tasks: TaskStatus[]): Line[] {
  const { length } = tasks.filter(({ madeBy }) => madeBy === "codemod");
  return length > 0 ? [[`${counted(length, "task")} needed no model.`]] : [];
}

export function taskAttention(tasks: TaskStatus[]): Line[][] {
  const flagged = doubtfulFirst(tasks).flatMap(({ id, flags }) =>
    flags.map((flag): Line => [
      yellow("! "),
      bold(id),
      ` is flagged ${flag.kind === "guard" ? "by the guard" : flag.kind}: ${flag.message}`,
    ]),
  );
  const blockers = tasks.map(({ id, title, blocked }): Line[] =>
    blocked
      ? [
          [yellow("! "), bold(id), ` ${BLOCKED[blocked.kind]}: ${title}`],
          ...block(blocked.message, "  "),
        ]
      : [],
  );
  const blocked = blockers.filter((lines) => lines.length > 0);
  const more =
    Math.max(0, flagged.length - MOST_LANDED) + Math.max(0, blocked.length - MOST_LANDED);
  const rest: Line[] =
    more > 0 ? [[dim(`… and ${more} more flags and blockers; --json has them all`)]] : [];
  return [flagged.slice(0, MOST_LANDED), ...blocked.slice(0, MOST_LANDED), rest];
}

/** Puts an empty line before each paragraph that is not empty. */
export function paragraphs(all: Line[][]): Line[] {
  return all.flatMap((lines) => (lines.length === 0 ? [] : [[], ...lines]));
}

export const ASKED = {
  pause: "Pausing after the attempt in flight.",
  cancel: "Cancelling. Work so far is kept.",
};

const REASONS: Record<NonNullable<RunStatus["reason"]>, string> = {
  "max-iterations": "reached the iteration limit",
  sampled: "the sample has had its turn",
  only: "the chosen tasks have had their turn",
  budget: "reached its budget",
  interrupted: "interrupted",
  "rate-limit": "the agent is rate-limited",
  outage: "the agent's service is unavailable",
  "sign-in": "the agent cannot sign in or pay",
  "red-base": "the ladder is red on the base",
  "blind-ladder": "the ladder is not testing this tree",
  setup: "setup failed",
  environment: "cannot work here",
  "agent-failing": "the agent keeps failing",
  "tasks-failing": "task after task fails",
  deferred: "what is left waits for a deferred task",
  "goal-red": "the ladder is still red",
  "red-tip": "the tip fails its ladder in a fresh checkout",
  "plan-replaced": "the plan was replaced",
  "disk-full": "the disk is full",
  steered: "ready to go on",
  "daily-cap": "the host has reached its daily cap",
  slots: "the host is busy",
  "no-worker": "no worker is free",
  "no-temporal": "Temporal cannot be reached",
  "no-server": "the server cannot be reached",
  planning: "its spec has not become a plan",
  crashed: "its process died",
};

const BLOCKED: Record<Blocked["kind"], string> = {
  "needs-human": "needs a person",
  decision: "needs a decision",
  exhausted: "is blocked",
};

const MOST_LANDED = 20;

/** The doubtful tasks, and then as many of the latest others as there is room for. */
function landedLines(run: RunStatus): Line[] {
  const landed = doubtfulFirst(run.tasks).filter(({ commit }) => commit !== null);
  if (landed.length === 0) return [];
  const doubtful = landed.filter(isDoubtful).slice(0, MOST_LANDED);
  const others = landed.filter((task) => !isDoubtful(task));
  const shown = [
    ...doubtful,
    ...others.slice(Math.max(0, others.length + doubtful.length - MOST_LANDED)),
  ];
  const rows = shown.map(({ id, title, commit }) => [dim(shortCommit(commit ?? "")), id, title]);
  const more =
    landed.length > shown.length ? [[dim(`… and ${landed.length - shown.length} more`)]] : [];
  return [["Landed on ", bold(run.branch), ":"], ...indented([...table(rows), ...more])];
}
