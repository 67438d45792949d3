import type {
  AutoMerge,
  Feedback,
  ForgeCheck,
  ForgePullRequest,
  LineComment,
  NewPullRequest,
} from "@pawl/engine/ports";
import type { Api, ApiOptions } from "../http/api.ts";

/** A kind of forge, as its folder gives it: only requests, and their answers in Pawl's words. */
export interface Service {
  name: string;
  bodyLimit: number;
  /** How to speak to the forge that has this web address. */
  connection(
    url: URL,
    token: string,
  ): Pick<ApiOptions, "url" | "headers" | "pageSize" | "rights" | "writeGapMs">;
  me(api: Api): Promise<string>;
  repository(api: Api, name: string): Promise<Repository>;
  pulls(project: Project): Pulls;
  talk(project: Project): Talk;
  ci(project: Project): Ci;
  canWrite(api: Api, repository: Repository, login: string): Promise<boolean>;
}

export interface Repository {
  id: number;
  /** As the forge spells it now, which after a rename is not how the remote does. */
  name: string;
  url: string;
  defaultBranch: string;
  canPush: boolean | null;
  /** Its parent, and then the root of its forks where the forge names that. */
  upstreams: string[];
  /** How it prefers to merge, in the forge's own word. */
  mergeMethod: string;
}

export interface Project {
  api: Api;
  source: Repository;
  target: Repository;
  me: () => Promise<string>;
}

export interface Pulls {
  /** From `source`. It may give other branches' too. */
  find(branch: string): Promise<ForgePullRequest[]>;
  get(number: number): Promise<ForgePullRequest>;
  create(wanted: NewPullRequest): Promise<ForgePullRequest>;
  update(number: number, text: { title?: string; body?: string }): Promise<void>;
  addLabels(number: number, labels: readonly string[]): Promise<void>;
  /** A user, or `org/team`. False, or a refusal, if there is no such reviewer. */
  requestReviewer(number: number, name: string): Promise<boolean>;
  autoMerge(number: number, head: string): Promise<AutoMerge>;
  cancelAutoMerge(number: number): Promise<void>;
}

export interface Comment {
  id: number;
  author: string;
  at: number;
  text: string;
}

export interface Review extends Omit<Feedback, "kind" | "lines"> {
  verdict: "changes" | "approval" | "none";
  /** Asked for only if the review is new, since it may cost a request. */
  lines(): LineComment[] | Promise<LineComment[]>;
}

export interface Talk {
  comments(number: number): Promise<Comment[]>;
  /** The comments, and the reviews that have been submitted. */
  everything(number: number): Promise<{ comments: Comment[]; reviews: Review[] }>;
  post(number: number, text: string): Promise<Comment>;
  edit(number: number, id: number, text: string): Promise<void>;
}

export interface Ci {
  checks(commit: string): Promise<ForgeCheck[]>;
  /** The last characters of a job's log, or none. */
  log(job: string, tail: number): Promise<string>;
}
