import { randomBytes } from "node:crypto";
import {
  listUnfinishedHandovers,
  newerPlanOnBase,
  newRunId,
  openProject,
  retryIfOvertaken,
  type ProjectRow,
  type Store,
} from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { fetchBase, servedBase, type Repository } from "@pawl/git";
import { layer, loadConfig } from "../config/index.ts";
import type { RunOptions } from "../config/run-options.ts";
import { findPlan, noPlan } from "../find-plan.ts";
import type { Parts } from "../parts.ts";
import { checkedSpec } from "../planning/spec.ts";
import { prepareHandover, type PendingHandover } from "../start/detach.ts";
import { findProposal, insertProposal, listOpenProposals } from "../store/proposals.ts";
import { findReceipt, insertReceipt, type Receipt } from "../store/receipts.ts";
import { editProposal, type TaskEdit } from "./edit-proposal.ts";
import { assertNoChecks, planWithin, writeRunPlan } from "./plan-source.ts";
import { Refusal } from "./refusal.ts";

/** With none of `plan`, `tasks`, `spec`, `planId` and `goal`, the plan is looked for as `pawl run` does. */
export interface RunOrder {
  plan?: string;
  tasks?: object[];
  spec?: string;
  planId?: string;
  /** With `planId`: the tasks to run, in order. */
  edits?: TaskEdit[];
  /** Its text. */
  goal?: string;
  options?: RunOptions;
  callbackUrl?: string;
}

export interface PlanOrder {
  spec: string;
  base?: string;
}

/** Takes in the work that other services send. Each order is stored whole, or not at all. */
export class Intake {
  readonly #parts: Parts;
  readonly #mostRuns: number;
  /** By repository. Two orders at once would fetch over each other, and pick the same free branch. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(parts: Parts, mostRuns: number) {
    this.#parts = parts;
    this.#mostRuns = mostRuns;
  }

  /** Gives the run's id. */
  submit(project: ProjectRow, order: RunOrder, claim?: Claim): Promise<string> {
    const { store, home } = this.#parts;
    return this.#inTurn(project.repository, async () => {
      const earlier = madeBefore(store, claim);
      if (earlier !== undefined) return earlier;
      this.#assertRoom();
      const text = this.#planText(project, order);
      const { queue } = await prepareOrder(this.#parts, project, order, text);
      return makeOnce(store, claim, () => {
        this.#assertRoom();
        const id = queue();
        if (text !== undefined) writeRunPlan(home, id, text);
        return id;
      });
    });
  }

  /** Queues a run that has come to rest. */
  resume(
    run: { id: string; checkout: string; repository: string },
    options: RunOptions,
  ): Promise<string> {
    return this.#inTurn(run.repository, async () => {
      this.#assertRoom();
      const { sample, only, readAs, ...flags } = options;
      const request = { cwd: run.checkout, runId: run.id, flags, sample, only, readAs };
      return (await prepareHandover(this.#parts, request, {})).queue();
    });
  }

  /** Gives the proposal's id. */
  propose(project: ProjectRow, { spec, base }: PlanOrder, claim?: Claim): string {
    const { store, clock } = this.#parts;
    return makeOnce(store, claim, () => {
      this.#assertRoom();
      const id = `plan-${randomBytes(6).toString("hex")}`;
      const asked = { project: project.name, spec: checkedSpec(spec), createdAt: clock() };
      insertProposal(store, { id, ...asked, base: base ?? null, state: "planning", answer: "" });
      return id;
    });
  }

  #planText({ name }: ProjectRow, { tasks, planId, edits, goal }: RunOrder): string | undefined {
    if (goal !== undefined) return goal;
    if (planId === undefined) return tasks && JSON.stringify({ tasks }, null, 2);
    const proposal = findProposal(this.#parts.store, planId);
    if (proposal?.project !== name)
      throw new Refusal(
        "not-found",
        `${name} has no plan ${JSON.stringify(planId)}.`,
        "POST /v1/plans makes one.",
      );
    if (proposal.state === "ready")
      return edits ? editProposal(proposal.answer, edits) : proposal.answer;
    throw new Refusal(
      "conflict",
      `The plan ${planId} has no tasks: its state is ${proposal.state}.`,
      "Only one that is ready can be run.",
    );
  }

  #assertRoom(): void {
    const { store } = this.#parts;
    if (listUnfinishedHandovers(store).length + listOpenProposals(store).length < this.#mostRuns)
      return;
    throw new Refusal(
      "too-many",
      `Too many runs are queued or under way: the server takes ${this.#mostRuns}.`,
      "Try again when one has ended, or start the server with a higher --max-runs.",
    );
  }

  #inTurn<Result>(repository: string, action: () => Promise<Result>): Promise<Result> {
    const result = (this.#turns.get(repository) ?? Promise.resolve()).then(() =>
      retryIfOvertaken(action),
    );
    const settled = result.catch(() => {});
    this.#turns.set(repository, settled);
    return result;
  }
}

async function prepareOrder(
  parts: Parts,
  project: ProjectRow,
  order: RunOrder,
  text: string | undefined,
): Promise<PendingHandover> {
  const { options: { sample, only, readAs, ...options } = {}, callbackUrl, spec, tasks } = order;
  const repository = await openProject(parts, project.checkout);
  const named = layer(await loadConfig(repository.root, parts.env), options).base;
  const defaultBase = await servedBase(repository.git, named);
  const flags = named === undefined ? options : { ...options, base: defaultBase };
  const id = newRunId();
  const request = { cwd: repository.root, flags, sample, only, readAs };
  const serving = { defaultBase, callbackUrl };

  if (order.plan !== undefined && trackerQueryOf(order.plan))
    return prepareHandover(parts, { ...request, plan: order.plan }, serving);
  if (text === undefined && spec === undefined) {
    const file = await planFile(repository, order.plan);
    await fetchBase(repository.git, defaultBase);
    const planBytes =
      defaultBase === undefined ? undefined : await newerPlanOnBase(repository, defaultBase, file);
    return prepareHandover(parts, { ...request, plan: file }, { ...serving, planBytes });
  }
  const handover = await prepareHandover(
    parts,
    { ...request, [order.goal === undefined ? "plan" : "goal"]: parts.home.plan(id) },
    { ...serving, id, planBytes: text === undefined ? undefined : Buffer.from(text) },
    spec === undefined ? undefined : checkedSpec(spec),
  ).catch((error: unknown) => {
    // The client sent the plan as text, so the path of Pawl's copy would mean nothing to it.
    if (error instanceof PawlError)
      error.message = error.message.replace(`${parts.home.plan(id)}: `, "");
    throw error;
  });
  // The tasks are checked as the plan's reader sees them, since it finds commands under several names.
  const { settings, inputs } = handover.prepared;
  if (tasks && !settings.config.allowInlineChecks) assertNoChecks(inputs.plan.tasks);
  return handover;
}

async function planFile({ root }: Repository, wanted: string | undefined): Promise<string> {
  const file = wanted ?? (await findPlan([root]));
  if (file === null) throw await noPlan(root);
  return planWithin(root, file);
}

/** An `Idempotency-Key`, whose it is, and the request that it came with. */
export type Claim = Omit<Receipt, "madeId">;

/** The id of what the same request has made before. */
function madeBefore(store: Store, claim: Claim | undefined): string | undefined {
  const receipt = claim && findReceipt(store, claim);
  if (!receipt || receipt.request === claim?.request) return receipt?.madeId;
  throw new Refusal(
    "key-reused",
    "That Idempotency-Key has been used for another request.",
    "Send the same body again, or choose a new key.",
  );
}

/** Makes something and stores its receipt in one transaction, unless the key has made it already. */
function makeOnce(store: Store, claim: Claim | undefined, make: () => string): string {
  return store.write(() => {
    const earlier = madeBefore(store, claim);
    if (earlier !== undefined) return earlier;
    const madeId = make();
    if (claim) insertReceipt(store, { ...claim, madeId });
    return madeId;
  });
}
