import type { ForgeKind } from "@pawl/engine/ports";
import type { Line, MergeStyle, Verdict } from "../gitea.ts";

/** Pawl acts as `bot`, who may write but is no administrator. */
export type Role = "bot" | "writer" | "reader";

/** A new repository on some forge, and what people do there. Its default branch is `main`. */
export interface World {
  kind: ForgeKind;
  url: string;
  /** The bot's token, under the name that Pawl looks for. */
  env: Record<string, string>;
  repository: string;
  logins: Record<Role, string>;
  /** As `org/team`. The writer is in it. */
  team: string;
  /** Gives the name of the bot's fork. */
  fork(): Promise<string>;
  /** Makes a branch that adds `a.txt`, here or in the fork, and gives its commit. */
  branch(name: string, repository?: string): Promise<string>;
  comment(number: number, role: Role, text: string): Promise<void>;
  review(number: number, role: Role, verdict: Verdict, text: string, lines?: Line[]): Promise<void>;
  /** A failed check's `output` is its log, where the forge keeps one. */
  check(
    commit: string,
    name: string,
    state: "pending" | "success" | "failure",
    output?: string,
  ): Promise<void>;
  merge(number: number, style: MergeStyle): Promise<void>;
  close(number: number): Promise<void>;
  /** What a visitor of the pull request sees. */
  look(number: number): Promise<{ labels: string[]; reviewers: string[]; comments: string[] }>;
}
