import path from "node:path";
import { digest, oneLine } from "@pawl/process";
import { explainFailure, type Failure } from "../machines/failure.ts";
import type { Blocked } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import { readWork } from "../machines/work.ts";
import { listBlockedTasks, type BlockedTask } from "../store/blocked-tasks.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { gistOfBlocker, gistOfFailure, type Gist } from "./gist.ts";
import { withoutNames, withoutParticulars, wordsOf } from "./particulars.ts";

export interface Failures {
  /** The largest first. */
  groups: FailureGroup[];
}

export interface FailureGroup {
  /** Eight hex digits, made from the cause alone. */
  id: string;
  /** One line. */
  cause: string;
  /** In the plan's order. */
  tasks: string[];
  /** The diagnostics of the first of them. */
  example: string;
}

export interface StuckTask {
  spec: Pick<TaskSpec, "id" | "title" | "files" | "items">;
  blocked: Blocked;
  /** Null if its last attempt ended with the agent asking for something. */
  failure: Failure | null;
}

const longestCause = 200;

/** Only blocked tasks are stuck. One that is pending after a failure is tried again by itself. */
export function readFailures(store: Store, row: Pick<RunRow, "id">): Failures {
  return groupFailures(
    listBlockedTasks(store, row.id).map(({ spec, blocked, result }) => ({
      spec,
      blocked,
      failure: failureIn(result),
    })),
  );
}

function failureIn(result: BlockedTask["result"]): Failure | null {
  if (result?.type === "candidate.failed") return result.failure;
  const outcome = result && readWork(result);
  return outcome?.kind === "failed" ? outcome.failure : null;
}

/** Groups tasks, which come in the plan's order, by what stopped them. */
export function groupFailures(stuck: readonly StuckTask[]): Failures {
  const read = stuck.map((task) => {
    const gist = task.failure ? gistOfFailure(task.failure) : gistOfBlocker(task.blocked);
    const plain = causeOf(gist);
    const names = gist.rule === undefined ? namesOf(task.spec) : [];
    const lines = gist.lines.map((line) => withoutNames(line, names));
    const isNamed = lines.some((line, index) => line !== gist.lines[index]);
    return { task, plain, nameless: isNamed ? causeOf({ ...gist, lines }) : plain };
  });
  // To the task for module.js, "Cannot find module" seems to name it. Others that say so tell better.
  const common = new Set(
    read.flatMap(({ plain, nameless }) => (plain.key === nameless.key ? plain.key : [])),
  );

  const groups = new Map<string, FailureGroup>();
  for (const { task, plain, nameless } of read) {
    const { key, text } = common.has(plain.key) ? plain : nameless;
    const group = groups.get(key) ?? {
      id: digest(key, 8),
      cause: oneLine(text, longestCause),
      tasks: [],
      example: task.failure ? explainFailure("", task.failure) : task.blocked.message,
    };
    group.tasks.push(task.spec.id);
    groups.set(key, group);
  }
  return { groups: [...groups.values()].sort((a, b) => b.tasks.length - a.tasks.length) };
}

interface Cause {
  /** The same for all tasks of a group. */
  key: string;
  text: string;
}

function causeOf({ heading, rule, lines, isCommand }: Gist): Cause {
  const general = lines.map((line) => withoutParticulars(line, { keepsQuotes: isCommand }));
  const said = rule ?? [...new Set(general.map(wordsOf))].sort().join("\n");
  return {
    key: `${heading}\n${said}`,
    text: [heading, rule, [...new Set(general)].join(" / ")].filter(Boolean).join(": "),
  };
}

/** What a message may call a task by, the longest first. */
function namesOf({ id, title, files = [], items = [] }: StuckTask["spec"]): string[] {
  const stems = files.map((file) => path.basename(file).replace(/(?<=.)\..*/, ""));
  const joined = stems.map((stem) => stem.replace(/[-_]/g, ""));
  return [...new Set([id, title, ...files, ...items, ...stems, ...joined])].sort(
    (a, b) => b.length - a.length,
  );
}
