import { buffer } from "node:stream/consumers";
import {
  changedFiles,
  commitTime,
  fetchBranches,
  mergeBase,
  mergeCommits,
  patchBetween,
  pawlAuthor,
  readLine,
  remoteHeads,
  resolveCommit,
  writeCommit,
} from "@pawl/git";
import { clip } from "@pawl/process";
import type { Ask, Pushed } from "../machines/slice-events.ts";
import type { Slice } from "../machines/slice-machine.ts";
import { ForgeError, type ForgePullRequest } from "../ports/forge.ts";
import { keepCommit } from "../tip/keep.ts";
import { withFilesOf } from "./apply.ts";
import { askIn, errandForPush, newFailures, tellingLines } from "./asks.ts";
import type { ShipParts } from "./parts.ts";

// Reading the forge. All that is learnt is stored before anything is done about it.

/** A check that has not finished by then may be waiting for a person, and is not waited for. */
const patienceMs = 30 * 60_000;

/** Null if it has been deleted. */
export async function readPull(
  { forge }: ShipParts,
  number: number,
): Promise<ForgePullRequest | null> {
  return forge.pullRequest(number).catch(async (error: unknown) => {
    if (!(error instanceof ForgeError && error.problem === "missing")) throw error;
    // A forge says the same to a token that has lost its rights, but then refuses this too.
    await forge.findPullRequests("pawl");
    return null;
  });
}

/** Whether it is closed with work that still reads as rejected, which a person may yet reopen and merge. */
export function mayComeBack({ record }: ShipParts, slice: Slice): boolean {
  const { value, context } = slice.snapshot;
  if (value !== "closed" || context.isEmpty) return false;
  const landed = new Set(record.run.tasks.map(({ snapshot }) => snapshot.context.commit));
  return context.members.some(
    ({ commit, task }) =>
      record.homes.get(commit) === slice && (task === null || landed.has(commit)),
  );
}

/** `base` was fetched after the pull request was read, so it holds any merge. */
export function followEnd(
  { record, to }: ShipParts,
  slice: Slice,
  pull: ForgePullRequest | null,
  base: string,
): void {
  const { id, snapshot } = slice;
  const wasClosed = snapshot.value === "closed";
  if (pull?.state === "open") {
    // Work that has gone out again in another slice is followed there.
    const isWhole = snapshot.context.members.every(
      ({ commit }) => record.homes.get(commit) === slice,
    );
    if (wasClosed && isWhole) record.send(id, { type: "slice.reopened" }, "has been reopened.");
    return;
  }
  if (pull?.state === "merged" && pull.base === to.baseBranch) {
    const mergedIn = pull.mergeCommit ?? base;
    return record.send(id, { type: "slice.merged", head: pull.head, mergedIn }, "is merged.");
  }
  if (wasClosed) return;
  const how = !pull ? "deleted" : pull.state === "closed" ? "closed" : `merged into ${pull.base}`;
  const news = `was ${how}, so its tasks are rejected. \`pawl undo\` or \`pawl revise\` go on from there.`;
  record.send(id, { type: "slice.closed" }, news);
}

/** Asks git, since a forge's own answer lags behind a push. */
export async function followPushes(
  parts: ShipParts,
  slices: readonly Slice[],
  base: string,
): Promise<void> {
  const { git, record, to, watch } = parts;
  const branches = slices.flatMap(({ snapshot }) => snapshot.context.branch ?? []);
  const heads = await remoteHeads(git, to.pushRemote, branches, watch.signal);
  for (const { id, snapshot } of slices) {
    const { branch, version, asks, rounds } = snapshot.context;
    const seen = heads.get(branch ?? "");
    if (!branch || !version || seen === undefined) continue;
    if (seen === version.head && (await resolveCommit(git, seen)) !== null) continue;
    await fetchBranches(git, to.pushRemote, branch, watch.signal);
    const head = (await resolveCommit(git, `refs/remotes/${to.pushRemote}/${branch}`)) ?? seen;
    if (head === version.head) continue;

    const ground = (await mergeBase(git, head, base)) ?? version.base;
    const pushed = await readPush(parts, id, [version.head, head], ground);
    await keepCommit(parts.repository, `${record.run.row.id}/slices/${id}`, head);
    const takesOver = asks.length > 0 && rounds >= parts.ship.rounds;
    const news = `has a person's commits, up to ${head.slice(0, 7)}. They are kept.`;
    record.send(id, { type: "slice.moved", head, base: ground, takesOver, ...pushed }, news);
  }
}

/** What a person has changed between two heads, whether they added, amended, rebased or merged the base. */
async function readPush(
  { git, repository, record, bookkeeping }: ShipParts,
  sliceId: string,
  [before, head]: [string, string],
  ground: string,
): Promise<Pushed> {
  if ((await resolveCommit(git, before)) === null)
    return { errand: null, theirFiles: await changedFiles(git, ground, head) };
  // Their resolution of a conflict with the base reaches the run branch with the slice's merge.
  const { tree, conflicts: theirFiles } = await mergeCommits(git, before, ground);
  const line = theirFiles.length > 0 ? await readLine(git, head, [before, ground]) : [];
  const resolved = line.findLast(({ parents }) => parents.length > 1)?.commit ?? head;
  const merged = await withFilesOf(git, tree, resolved, theirFiles);
  const start = await withFilesOf(git, merged, head, bookkeeping.paths);
  const files = await changedFiles(git, start, head);
  if (files.length === 0) return { errand: null, theirFiles };

  const message = "What a person has pushed";
  const parent = await writeCommit(git, pawlAuthor, { tree: start, parents: [head], message });
  const draft = { tree: `${head}^{tree}`, parents: [parent], message };
  const change = await writeCommit(git, pawlAuthor, draft);
  const patch = String(await buffer(patchBetween(git, parent, change)));
  const errand = errandForPush(sliceId, { head, change, patch, files });
  await keepCommit(repository, `${record.run.row.id}/slices/${errand.hash}`, change);
  return { errand, theirFiles };
}

export async function followFeedback(parts: ShipParts, { id, snapshot }: Slice): Promise<void> {
  const { forge, record } = parts;
  const { pull, heard } = snapshot.context;
  if (pull === null) return;
  const feedback = await forge.feedback(pull.number, new Set(heard));
  const asks: Ask[] = [];
  const refused: string[] = [];
  for (const ask of feedback.flatMap((each) => askIn(each) ?? []))
    if (await forge.canWrite(ask.from)) asks.push(ask);
    else refused.push(ask.from);
  if (feedback.length === 0) return;
  const news = refused.length > 0 ? `ignores ${refused.join(", ")}, who may not write there.` : "";
  record.send(id, { type: "slice.heard", ids: feedback.map((each) => each.id), asks }, news);
}

/** Each head's failures are one ask. */
export async function followChecks(parts: ShipParts, { id, snapshot }: Slice): Promise<void> {
  const { forge, record, git } = parts;
  const { version, heard, errands } = snapshot.context;
  // A revision that is under way will bring a new head.
  const isStale = errands.some(({ change }) => change === null);
  if (version === null || isStale || heard.includes(`ci-${version.head}`)) return;
  const checks = await forge.checks(version.head);
  if (!checks.some(({ state }) => state === "failed")) return;
  const isPending = checks.some(({ state }) => state === "pending");
  if (isPending && record.now() - (await commitTime(git, version.head)) < patienceMs) return;
  const failures = newFailures(checks, await forge.checks(version.base));
  if (!failures?.length) return;

  const key = `ci-${version.head}`;
  const asks: Ask[] = [];
  for (const check of failures.slice(0, 10)) {
    const text = clip(tellingLines(await forge.checkLog(check)), 20_000) || "It gave no output.";
    asks.push({ kind: "ci", id: key, from: check.name, text, files: [] });
  }
  record.send(id, { type: "slice.heard", ids: [key], asks });
}
