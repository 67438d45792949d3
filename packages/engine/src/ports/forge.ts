import { PawlError } from "@pawl/errors";

/** Forgejo is a `gitea`. */
export type ForgeKind = "github" | "gitea" | "gitlab";

/**
 * One project on its forge. Lists are whole, over all pages. A process may die at any point of a
 * call and make the same call again: nothing is then there twice. Whatever goes wrong between Pawl
 * and the forge is a `ForgeError`.
 */
export interface Forge {
  readonly kind: ForgeKind;
  /** The most characters in a body or a comment. Longer ones are cut. */
  readonly bodyLimit: number;
  /** The login that Pawl acts as, which may well be a person's. Asked for once. */
  me(): Promise<string>;
  /** Asked for once in a few minutes. */
  repository(): Promise<ForgeRepository>;

  /** Those from exactly this branch of the `source` repository, in any state, the newest first. */
  findPullRequests(branch: string): Promise<ForgePullRequest[]>;
  pullRequest(number: number): Promise<ForgePullRequest>;
  /** Gives the branch's pull request if it has one, even a closed one, and else opens it. */
  createPullRequest(
    wanted: NewPullRequest,
  ): Promise<{ pullRequest: ForgePullRequest; created: boolean }>;
  /** A draft stays a draft. */
  updatePullRequest(number: number, text: { title?: string; body?: string }): Promise<void>;
  /** Keeps the labels that are there, and makes those that the repository lacks. Takes write access. */
  addLabels(number: number, labels: readonly string[]): Promise<void>;
  /**
   * Takes names as CODEOWNERS has them, `@user` or `@org/team`, and gives those that were asked.
   * Pawl itself, an e-mail address and whoever the forge will not have are left out.
   */
  requestReviewers(number: number, owners: readonly string[]): Promise<string[]>;
  /** Has the forge merge this head under its own rules, which may be at once. A no is not an error. */
  autoMerge(number: number, head: string): Promise<AutoMerge>;
  /** Withdraws that request. It is no error if there is none. */
  cancelAutoMerge(number: number): Promise<void>;

  /**
   * What anybody has said, the oldest first, but for Pawl's own comments and what is `known` by its
   * id. With all of it known, this costs the same however many reviews there are, up to a page.
   */
  feedback(number: number, known?: ReadonlySet<string>): Promise<Feedback[]>;
  /** Whether a user may push to `target`. False if the forge will not say. Remembered for a few minutes. */
  canWrite(login: string): Promise<boolean>;
  /** Posts this, unless Pawl has a comment with the same key there already. */
  comment(number: number, key: string, body: string): Promise<{ created: boolean }>;
  /** Makes the comment with this key say this, and posts it if there is none. */
  editComment(number: number, key: string, body: string): Promise<void>;

  /** The latest result of each check. None may only mean that CI has not started yet. */
  checks(commit: string): Promise<ForgeCheck[]>;
  /** The end of the check's log as plain text, else its summary, which may be empty. */
  checkLog(check: ForgeCheck): Promise<string>;

  /** Makes a user's or an agent's text safe to post: it mentions, closes and commands nothing. Pure. */
  inert(text: string, limit?: number): string;
  /** Null if there is no CODEOWNERS. `read` gives a file of the base, or null. Makes no request. */
  codeOwners(read: (file: string) => Promise<string | null>): Promise<CodeOwners | null>;
}

export interface ForgeRepository {
  /** Where branches are pushed, as `owner/name`. On GitLab an owner may hold slashes. */
  source: string;
  /** Where pull requests go. */
  target: string;
  /** What `source` is a fork of. */
  parent: string | null;
  /** The git remote of `target`, from which to fetch the base, if the checkout has one. */
  targetRemote: string | null;
  /** The web address of `target`. */
  url: string;
  /** Of `target`. */
  defaultBranch: string;
  /** To `source`. Null if the forge does not say, as to an app. Git may sign in as someone else. */
  canPush: boolean | null;
}

export interface NewPullRequest {
  /** It has been pushed to `source`. */
  branch: string;
  base: string;
  title: string;
  body: string;
  draft?: boolean;
  /** For a branch that is used again: finished pull requests up to this number do not count. */
  after?: number;
}

export interface ForgePullRequest {
  number: number;
  url: string;
  /** Only this says whether it was merged: after a squash or a rebase, ancestry does not. */
  state: "open" | "merged" | "closed";
  author: string;
  /** Without the prefix by which some forges mark a draft. */
  title: string;
  body: string;
  branch: string;
  /** It may lag a moment behind a push. Once merged, it is what was merged, wherever the branch goes. */
  head: string;
  base: string;
  draft: boolean;
  /** A hint, for git to confirm: Gitea says `conflicting` while it is still finding out, too. */
  mergeable: "mergeable" | "conflicting" | "unknown";
  /** The base's commit that completed the merge. Null until then. */
  mergeCommit: string | null;
}

export type AutoMerge = { asked: true } | { asked: false; reason: string };

export interface Feedback {
  /** The same on every reading, and unique within the pull request. */
  id: string;
  /**
   * A `review` is any other review that says something. A request for changes is one too, once it
   * has been dismissed or its author has approved.
   */
  kind: "changes-requested" | "review" | "comment";
  author: string;
  /** In milliseconds since the epoch. */
  at: number;
  text: string;
  lines: LineComment[];
}

export interface LineComment {
  file: string;
  /** As the file was when the comment was made. Null for a comment on the whole file. */
  line: number | null;
  text: string;
}

export interface ForgeCheck {
  name: string;
  /** One that was skipped, or is allowed to fail, has passed. One that was cancelled has failed. */
  state: "pending" | "passed" | "failed";
  url: string | null;
  summary: string;
  /** What `checkLog` finds the log by. */
  job: string | null;
}

export interface CodeOwners {
  /** Where the rules were found. */
  file: string;
  /** Of a path from the repository's root, spelt as in the file. */
  ownersOf(file: string): string[];
}

export type ForgeProblem =
  | "unknown-forge"
  | "no-token"
  /** The token is not valid, or lacks a right. */
  | "denied"
  | "missing"
  /** Also a write whose answer was lost, and which could not be found afterwards. */
  | "unreachable"
  | "rate-limited"
  /** The forge understood the request, and will not do it. */
  | "refused";

export class ForgeError extends PawlError {
  readonly problem: ForgeProblem;
  /** When a rate limit ends, in milliseconds since the epoch. */
  readonly retryAt: number | null;

  constructor(problem: ForgeProblem, cause: string, cure: string, retryAt: number | null = null) {
    super("environment", cause, cure);
    this.problem = problem;
    this.retryAt = retryAt;
  }
}
