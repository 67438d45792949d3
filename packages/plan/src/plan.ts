/** A task file as Pawl understands it, whatever its format. */
export interface Plan {
  format: string;
  /** In file order. */
  tasks: PlanTask[];
  warnings: string[];
  branchName: string | null;
  /** The plan's own name and description, for the prompt. */
  context: string;
  /** Commands that the plan names for every task. */
  verify: string[];
  declaresDependencies: boolean;
  /** What became of each line, in a Markdown plan. */
  account?: Account;
}

export interface Account {
  /** The reading's name, as `--read-as` takes it. */
  readAs: string;
  /** In file order. Lines count from 1, and `to` is included. */
  parts: { use: "tasks" | "context" | "ignored" | "left-out"; from: number; to: number }[];
}

/** Plain JSON, so that it can be stored. */
export interface PlanTask {
  /** Unique within the plan. */
  id: string;
  /** Whether the id is the plan's own, and not one that Pawl generated. */
  idDeclared: boolean;
  /** 12 hex digits over the title, description and criteria; never marks, notes or ids. */
  hash: string;
  /** One line; from the description if the plan gives none. */
  title: string;
  description: string;
  acceptanceCriteria: string[];
  /** Every field that Pawl does not know, as text for the agent. */
  details: string;
  done: boolean;
  /** Put off for later. It counts as `done`, so it is not run, but what depends on it waits. */
  deferred?: true;
  dependsOn: string[];
  /** Lower first. */
  priority: number | null;
  verify: string[];
  agent?: string;
  model?: string;
  timeBox?: string;
  attempts?: number;
  guard?: string;
  files?: string[];
  /** What it is about, if that is no file. `pawl plan --each` writes these. */
  items?: string[];
  /** A shell command that is tried before any agent, with the placeholders of `pawl plan --each`. */
  codemod?: string;
  /** The tag that was asked for, if the task is under it. */
  tag?: string;
  /** The reading that found it, in a Markdown plan. Its position holds only under that one. */
  readAs?: string;
}

/** What a run remembers of a task, in order to recognise it in an edited plan. */
export type KnownTask = Pick<
  PlanTask,
  "id" | "idDeclared" | "hash" | "title" | "description" | "acceptanceCriteria" | "readAs"
>;
