import {
  AttemptFiles,
  AttemptLog,
  findProject,
  findRun,
  findTask,
  isBusy,
  pageOfRuns,
  projectOf,
  readStatus,
  readSummary,
  type ProjectRow,
  type RunRow,
  type RunStatus,
  type RunSummary,
  type Task,
} from "@pawl/engine";
import { readPlan, type PlanTask } from "@pawl/plan";
import { digest } from "@pawl/process";
import type { RunOptions } from "../config/run-options.ts";
import { listPlans } from "../find-plan.ts";
import type { Host } from "../host.ts";
import type { Parts } from "../parts.ts";
import { noSuchProject, type Project } from "../projects.ts";
import type { RunSelector } from "../select.ts";
import { findProposal, settleProposal, type ProposalRow } from "../store/proposals.ts";
import type { Caller } from "../tokens.ts";
import { basesOf, type Bases } from "./bases.ts";
import type { Claim, Intake, PlanOrder, RunOrder } from "./intake.ts";
import { Refusal } from "./refusal.ts";
import { Review } from "./review.ts";

export interface Proposal {
  id: string;
  project: string;
  spec: string;
  base: string | null;
  state: ProposalRow["state"];
  tasks: Pick<
    PlanTask,
    "id" | "title" | "description" | "acceptanceCriteria" | "dependsOn" | "verify"
  >[];
  questions: string[];
  message: string | null;
  createdAt: string;
}

/** The service as one caller sees it. What is another project's is not there at all. */
export class CallerView {
  readonly #parts: Parts;
  readonly #host: Host;
  readonly #intake: Intake;
  readonly #caller: Caller;

  constructor(parts: Parts, host: Host, intake: Intake, caller: Caller) {
    this.#parts = parts;
    this.#host = host;
    this.#intake = intake;
    this.#caller = caller;
  }

  projects(): Project[] {
    return this.#host.projects.list().filter(({ name }) => this.#maySee(name));
  }

  /** The newest first. `next` is the `before` of the following page. */
  runs(filter: { project?: string; before?: number; limit: number }): {
    runs: RunSummary[];
    next: number | null;
  } {
    const { store, clock } = this.#parts;
    const name = filter.project ?? this.#caller.project;
    const repository = name === null ? undefined : this.#project(name).repository;
    const found = pageOfRuns(store, { ...filter, repository, limit: filter.limit + 1 });
    const page = found.slice(0, filter.limit);
    const next = found.length > page.length ? (page.at(-1)?.serial ?? null) : null;
    return { runs: page.map(({ row }) => readSummary(store, row, clock())), next };
  }

  status(runId: string): RunStatus {
    return readStatus(this.#parts.store, this.#run(runId), this.#parts.clock());
  }

  /** For the host's own operations, once it is known that the caller may see that run and task. */
  select(runId: string, taskId?: string): RunSelector {
    const { checkout } = this.#run(runId);
    if (taskId !== undefined) this.#task(runId, taskId);
    return { cwd: checkout, runId };
  }

  /** `isOpen` says whether more may be written to it. */
  log(
    runId: string,
    taskId: string,
    attempt: number,
    part?: string,
  ): { log: AttemptLog; isOpen: () => boolean } {
    this.assertAttempt(runId, taskId, attempt);
    const { store, clock, home } = this.#parts;
    const isOpen = (): boolean => {
      const { snapshot } = this.#task(runId, taskId);
      const isLive = ["running", "waiting"].includes(
        readStatus(store, this.#run(runId), clock(), []).state,
      );
      return isLive && isBusy(snapshot.value) && snapshot.context.attempt === attempt;
    };
    return { log: new AttemptLog(home, { runId, taskId, attempt }, part), isOpen };
  }

  files(runId: string, taskId: string, attempt: number): AttemptFiles {
    this.assertAttempt(runId, taskId, attempt);
    return new AttemptFiles(this.#parts.home, { runId, taskId, attempt });
  }

  planFiles(project: string): Promise<string[]> {
    return listPlans(this.#project(project).checkout);
  }

  bases(project: string): Promise<Bases> {
    return basesOf(this.#parts, this.#project(project));
  }

  review(runId: string): Review {
    return new Review(this.#parts, this.#run(runId));
  }

  assertAttempt(runId: string, taskId: string, attempt: number): void {
    this.#run(runId);
    if (attempt <= this.#task(runId, taskId).snapshot.context.attempt) return;
    throw notFound(
      `Task ${JSON.stringify(taskId)} has no attempt ${attempt}.`,
      "The task's history lists its attempts.",
    );
  }

  async submit(order: RunOrder & { project: string }, key?: string): Promise<RunStatus> {
    const project = this.#project(order.project);
    return this.status(await this.#intake.submit(project, order, this.#claim(key, ["run", order])));
  }

  /** Calls off a pause or a wait, or has the server carry on a run that has come to rest. */
  async resume(runId: string, options: RunOptions): Promise<RunStatus> {
    const row = this.#run(runId);
    const { state } = this.status(runId);
    if (["queued", "running", "waiting"].includes(state)) {
      if (Object.keys(options).length === 0)
        return this.#host.command(this.select(runId), { kind: "resume" });
      throw new Refusal(
        "conflict",
        `Run ${runId} is ${state}, and keeps the options that it was started with.`,
        "Pause it first.",
      );
    }
    return this.status(await this.#intake.resume(row, options));
  }

  propose(order: PlanOrder & { project: string }, key?: string): Proposal {
    const project = this.#project(order.project);
    return this.proposal(this.#intake.propose(project, order, this.#claim(key, ["plan", order])));
  }

  /** Stops its planner. One that has its answer already stays as it is. */
  cancelProposal(id: string): Proposal {
    settleProposal(this.#parts.store, this.proposal(id).id, { state: "cancelled", answer: "" });
    return this.proposal(id);
  }

  proposal(id: string): Proposal {
    const row = findProposal(this.#parts.store, id);
    if (!row || !this.#maySee(row.project))
      throw notFound(`There is no plan ${JSON.stringify(id)}.`, "POST /v1/plans makes one.");
    const { project, spec, base, state, answer, createdAt } = row;
    const tasks = state === "ready" ? readPlan(Buffer.from(answer)).tasks : [];
    return {
      id,
      project,
      spec,
      base,
      state,
      tasks: tasks.map(shownFieldsOf),
      questions: state === "questions" ? answer.split("\n") : [],
      message: state === "failed" ? answer : null,
      createdAt: new Date(createdAt).toISOString(),
    };
  }

  /** The request is as its schema gave it, so neither spacing nor the order of its keys counts. */
  #claim(key: string | undefined, request: unknown): Claim | undefined {
    return key === undefined
      ? undefined
      : { tokenId: this.#caller.id, key, request: digest(request, 64) };
  }

  #project(name: string): ProjectRow {
    const project = findProject(this.#parts.store, name);
    if (project && this.#maySee(name)) return project;
    const { message, cure } = noSuchProject(name);
    throw notFound(message, cure);
  }

  #run(id: string): RunRow {
    const { store } = this.#parts;
    const row = findRun(store, id);
    if (row && this.#maySee(projectOf(store, row.repository)?.name)) return row;
    throw notFound(`There is no run ${JSON.stringify(id)}.`, "GET /v1/runs lists them.");
  }

  #task(runId: string, taskId: string): Task {
    const task = findTask(this.#parts.store, runId, taskId);
    if (task) return task;
    throw notFound(
      `Run ${runId} has no task ${JSON.stringify(taskId)}.`,
      "The run's status lists its tasks.",
    );
  }

  #maySee(project: string | undefined): boolean {
    return this.#caller.project === null || this.#caller.project === project;
  }
}

function notFound(cause: string, cure: string): Refusal {
  return new Refusal("not-found", cause, cure);
}

function shownFieldsOf(task: PlanTask): Proposal["tasks"][number] {
  const { id, title, description, acceptanceCriteria, dependsOn, verify } = task;
  return { id, title, description, acceptanceCriteria, dependsOn, verify };
}
