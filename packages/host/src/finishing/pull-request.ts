import {
  assertNoneRemoved,
  assertTipPasses,
  listTasks,
  readStatus,
  setPullRequest,
  type LiveProgress,
  type RunRow,
  type Task,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import {
  defaultRemote,
  isAncestor,
  pushBranch,
  readBranch,
  resolveCommit,
  type Git,
} from "@pawl/git";
import { findProgram, type Environment } from "@pawl/process";
import { execa } from "execa";
import type { Parts } from "../parts.ts";
import { checkoutOf, selectRun } from "../select.ts";
import { withChecker, type FinishRequest } from "./checker.ts";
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
  const pushed = await pushForReview(git, row, tasks, async (head) => {
    await assertNoneRemoved(git, row, head);
    if (request.noVerify) return;
    await withChecker(parts, { ...request, row, repository, onProgress }, (finishing) =>
      assertTipPasses(finishing, head, "pr"),
    );
  });
  if (pushed === null) return { result: "nothing-to-send", url: null, branch };

  const { title, body } = pullRequestText(readStatus(store, row, clock()), tasks, pushed.beyondTip);
  const gh = (args: string[], input = ""): Promise<string> => callGh(args, input, root, env);
  // A stranger's fork may have a branch of the same name.
  const ours = ["--head", branch, "--author", "@me", "--state", "open"];
  const open = urlIn(await gh(["pr", "list", ...ours, "--json", "url"]));
  if (open !== null) await gh(["pr", "edit", open, "--body-file", "-"], body);
  const base = pushed.base === null ? [] : ["--base", pushed.base];
  const create = ["pr", "create", "--head", branch, ...base, ...(request.draft ? ["--draft"] : [])];
  const url = open ?? urlIn(await gh([...create, "--title", title, "--body-file", "-"], body));
  if (url === null) throw ghFailed("it printed no address");
  setPullRequest(store, row.id, url);
  return { result: open === null ? "created" : "updated", url, branch };
}

async function callGh(
  args: string[],
  input: string,
  cwd: string,
  env: Environment,
): Promise<string> {
  const program = await findProgram("gh", env);
  if (program === null) {
    throw new PawlError(
      "environment",
      "The branch is pushed, but opening its pull request takes the GitHub CLI, and there is no gh on PATH.",
      "Install it and run `gh auth login`, or open the pull request yourself.",
    );
  }
  const options = { cwd, input, extendEnv: false, timeout: 120_000, reject: false };
  const ran = await execa(program, args, { ...options, env: { ...env, GH_PROMPT_DISABLED: "1" } });
  if (ran.failed) throw ghFailed(ran.stderr.trim().slice(-1000) || (ran.shortMessage ?? ""));
  return ran.stdout;
}

function urlIn(output: string): string | null {
  return /https?:\/\/[^\s"]+/.exec(output)?.[0] ?? null;
}

function ghFailed(reason: string): PawlError {
  return new PawlError(
    "environment",
    `The branch is pushed, but gh failed: ${reason}`,
    "Mend what it reports (`gh auth status` may help), then run the same command again.",
  );
}

export interface Pushed {
  /** The remote's name for the run's base; null if that is no branch. */
  base: string | null;
  /** Whether the branch ends in commits that the run has neither made nor built on. */
  beyondTip: boolean;
}

/** Pushes the run branch. Null if no task has landed that the base lacks. */
async function pushForReview(
  git: Git,
  { branch, base, tip }: RunRow,
  tasks: readonly Task[],
  beforePush: (head: string) => Promise<unknown>,
): Promise<Pushed | null> {
  const head = (await readBranch(git, branch))?.commit;
  if (!head || tip === null || tasks.every((task) => task.snapshot.context.commit === null))
    return null;
  const baseCommit = await resolveCommit(git, base);
  if (baseCommit !== null && (await isAncestor(git, head, baseCommit))) return null;

  const remote = await defaultRemote(git);
  if (remote === null) {
    throw new PawlError(
      "environment",
      `There is no remote to push ${branch} to.`,
      "Add one called origin, or name one in git's `remote.pushDefault`.",
    );
  }
  await beforePush(head);
  await pushBranch(git, remote, branch, head);
  const ref = await git.text(["rev-parse", "--symbolic-full-name", "--end-of-options", base], {
    accept: [128],
  });
  return {
    base: /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(ref)?.[1] ?? null,
    beyondTip: head !== tip,
  };
}
