import type { CheckRequest, ConsultRequest, Layout, WorkRequest } from "@pawl/engine";

/** Raise it when a worker and a server that differ would misread each other. The runner port is part of that. */
export const protocolVersion = 1;

export const defaultQueue = "pawl";

/** One call of the runner port. Its kind names its activity. */
export type Call =
  | { kind: "work"; request: WorkRequest }
  | { kind: "check"; request: CheckRequest }
  | { kind: "consult"; request: ConsultRequest };

/** What a worker is given when it claims a job. */
export interface Assignment {
  call: Call;
  /** Names the mirror. */
  project: string;
  layout: Layout;
  /** The files of `copy`, by their paths in the worktree. */
  copies: SentFile[];
  /** The files that the prompt names in the server's `folder`, by their paths in that. */
  evidence: { folder: string; files: SentFile[] };
}

export interface SentFile {
  path: string;
  mode: number;
  base64: string;
}

/** All that a worker's heartbeats tell Temporal. */
export interface Beat {
  /** It has something to say to the server, and cannot reach it. */
  isCutOff: boolean;
}

/** Those that a worker needs for the call, and the only ones that it may ask for. */
export function commitsOf({ kind, request }: Call): string[] {
  if (kind === "work") return [request.start];
  return kind === "check" ? [...new Set([request.commit, request.parent])] : [request.commit];
}
