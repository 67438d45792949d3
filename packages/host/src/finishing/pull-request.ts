import {
  assertNoneRemoved,
  assertTipPasses,
  closingLines,
  listTasks,
  readStatus,
  setPullRequest,
  type LiveProgress,
  type Task,
} from "@pawl/engine";
import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import {
  defaultRemote,
  isAncestor,
  pushBranch,
  readBranch,
  resolveCommit,
  type Git,
} from "@pawl/git";
import { loadConfig } from "../config/index.ts";
import { sendNewsNow } from "../news/send-now.ts";
import type { Parts } from "../parts.ts";
import { checkoutOf, selectRun } from "../select.ts";
import { withChecker, type FinishRequest } from "./checker.ts";
import { senderFor } from "./pull-request-sender.ts";
import { findShipped } from "./pull-request-shipped.ts";
import { pullRequestText } from "./pull-request-text.ts";

export type PullRequest =
  | { result: "created" | "updated"; url: string; branch: string }
  | { result: "nothing-to-send"; url: null; branch: string };

/** Pushes the run branch and opens its pull request, or brings an open one up to date. */
export async function pullRequest(
  parts: Parts,
  request: FinishRequest & { draft?: boolean },
  onProgress?: (progress: LiveProgress) => void,
): Promise<PullRequest> {
  const { store, clock, env } = parts;
  const row = await selectRun(parts, request);
  const { branch } = row;
  const repository = await checkoutOf(parts, row, [row.checkout, request.cwd]);
  const { git, root } = repository;
  const tasks = listTasks(store, row.id);
  const nothing = { result: "nothing-to-send", url: null, branch } as const;

  const commits = tasks.flatMap(({ snapshot }) => snapshot.context.commit ?? []);
  const head = (await readBranch(git, branch))?.commit;
  if (!head || row.tip === null || (commits.length === 0 && !row.pullRequest)) return nothing;
  const base = await resolveCommit(git, row.base);
  if (base !== null && (await isAncestor(git, head, base))) return nothing;

  const out = readStatus(store, row, clock(), tasks).slices.find(
    ({ url, state }) => url !== null && state !== "merged" && state !== "closed",
  );
  if (out) {
    throw new PawlError(
      "usage",
      `A part of ${branch} is out for review already, as ${out.url}.`,
      "`pawl ship` sends the rest. One pull request for all of it would send that work twice.",
    );
  }

  const remote = await remoteFor(git, branch);
  const config = await loadConfig(root, env);
  // Without a forge the branch is still pushed, so that a person can open its pull request.
  const finding = senderFor(repository, row, config, env, request.signal);
  const { mergedHead, isOpen } = await finding.catch(() => ({ mergedHead: null, isOpen: false }));
  request.signal?.throwIfAborted();
  // An open one has to learn that all its tasks are undone, or it would still bring them and close their issues.
  if (commits.length === 0 && !isOpen) return nothing;
  const { isShipped, isAll } = await findShipped(git, { remote, head, base, mergedHead }, commits);
  if (isAll) return nothing;

  await assertNoneRemoved(git, row, head);
  if (!request.noVerify) {
    await withChecker(parts, { ...request, row, repository, onProgress }, (finishing) =>
      assertTipPasses(finishing, head, "pr"),
    );
  }
  await pushBranch(git, remote, branch, head);

  const isSent = ({ snapshot: { context } }: Task): boolean =>
    context.commit !== null && !isShipped(context.commit);
  const proposal = {
    ...pullRequestText(readStatus(store, row, clock()), tasks, head !== row.tip, isShipped),
    closing: closingLines(tasks.filter(isSent)),
    base: await branchOf(git, row.base),
    draft: request.draft ?? false,
  };
  const sent = await finding.then((sender) => sender.send(proposal)).catch(afterPush);
  store.write(() => {
    setPullRequest(store, row.id, sent.url);
    for (const { id } of tasks.filter(isSent)) parts.announceTask?.(row, id);
  });
  if (trackerQueryOf(row.plan)) await sendNewsNow(parts, row.id);
  return { ...sent, branch };
}

export async function remoteFor(git: Git, branch: string): Promise<string> {
  const remote = await defaultRemote(git);
  if (remote !== null) return remote;
  throw new PawlError(
    "environment",
    `There is no remote to push ${branch} to.`,
    "Add one called origin, or name one in git's `remote.pushDefault`.",
  );
}

/** The remote's name for the run's base; null if that is no branch. */
export async function branchOf(git: Git, base: string): Promise<string | null> {
  const ref = await git.text(["rev-parse", "--symbolic-full-name", "--end-of-options", base], {
    accept: [128],
  });
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(ref)?.[1] ?? null;
}

function afterPush(error: unknown): never {
  if (!(error instanceof PawlError)) throw error;
  const joint = error.message.startsWith("gh ") ? "" : "its pull request is not sent. ";
  const cause = `The branch is pushed, but ${joint}${error.message}`;
  throw new PawlError(error.kind, cause, error.cure, { cause: error });
}
