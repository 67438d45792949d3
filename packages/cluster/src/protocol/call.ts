import type { CheckRequest, ConsultRequest, WorkRequest } from "@pawl/engine/ports";
import type { RepositoryInfo } from "../transport/bundle.ts";
import type { Offer } from "../transport/submodules.ts";

/**
 * Raise it when a worker and a server of different versions would misread each other. A change to
 * the runner port counts.
 */
export const protocolVersion = 3;

export const defaultQueue = "pawl";

/** One call of the runner port. Its kind names its activity. */
export type Call =
  | { kind: "work"; request: WorkRequest }
  | { kind: "check"; request: CheckRequest }
  | { kind: "consult"; request: ConsultRequest };

/** What a worker is given when it claims a job. */
export interface Assignment {
  call: Call;
  /** The name of the project's mirror on the worker. */
  project: string;
  layout: RepositoryInfo;
  /** The npm registry that the server's checkout names, which a sandbox has to let through. */
  registry: string;
  /** The files of `copy`, by their paths in the worktree. */
  copies: (SentFile | SentLink)[];
  /** The files that the prompt names in the server's `folder`, by their paths in that. */
  evidence: { folder: string; files: SentFile[] };
}

export interface SentFile {
  path: string;
  mode: number;
  base64: string;
}

export interface SentLink {
  path: string;
  link: string;
}

/** A submodule that the server has for a job. A worker asks for its bundle by the id. */
export type Offered = Omit<Offer, "source"> & { id: string };

/** All that a worker's heartbeats tell Temporal. */
export interface Heartbeat {
  /** The worker has a message for the server, and cannot reach it. */
  isCutOff: boolean;
}

/** The commit that is checked out in the call's worktree. */
export function checkedOutFor({ kind, request }: Call): string {
  return kind === "work" ? (request.seed ?? request.start) : request.commit;
}

/** The commits that a worker needs for the call. It may ask for no others. */
export function commitsOf(call: Call): string[] {
  const parents = call.kind === "check" ? [call.request.parent] : [];
  const starts =
    call.kind === "work"
      ? [call.request.start, ...(call.request.earlier ?? []).map(({ id }) => id)]
      : [];
  return [...new Set([checkedOutFor(call), ...parents, ...starts])];
}
