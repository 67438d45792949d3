/** What a user can ask of a run, from any process. These are stored. */
export type Command =
  | { kind: "pause" }
  | { kind: "resume" }
  | { kind: "cancel" }
  | { kind: "sync" }
  | { kind: "steer"; text: string }
  | TaskCommand;

export type TaskCommand =
  | { kind: "answer"; taskId: string; text: string }
  | { kind: "retry"; taskId: string; hint?: string; accept?: boolean; from?: number }
  | { kind: "skip"; taskId: string };

/** Why a command changed nothing. */
export interface CommandError {
  message: string;
  cure: string;
}
