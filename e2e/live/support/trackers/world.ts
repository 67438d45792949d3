import type { TrackerQuery } from "@pawl/engine/ports";

/** Pawl acts as `bot`. `reader` is whoever counts as an outsider there. */
export type Role = "bot" | "writer" | "reader";
export type Text = { title?: string; body?: string };
type Done = Promise<void> | void;

/** What people do on a tracker. The label is `pawl`. */
export interface People {
  open(
    title: string,
    more?: { body?: string; by?: Role; labelled?: boolean },
  ): Promise<string> | string;
  /** Takes the label off if it is on, and puts it on. */
  label(id: string, by: Role): Done;
  edit(id: string, by: Role, text: Text): Done;
  comment(id: string, by: Role, text: string): Done;
  block(id: string, blocker: string): Done;
  close(id: string): Done;
  /** Where there are sub-issues. */
  attach?(id: string, parent: string, by: Role): Done;
  comments(id: string): Promise<string[]> | string[];
}

export interface TrackerWorld {
  url: string;
  people: People;
  /** The variable that holds the token. */
  tokenName: string;
  token: string;
  query(label: string): TrackerQuery;
  /** How Pawl is told to find the tracker at this address. */
  reach(url: string): {
    env?: Record<string, string>;
    remote?: string;
    kind?: "github" | "gitea" | "gitlab";
  };
  /** Waits until a change would move an issue's update time. */
  settle?(): Promise<void>;
}

export const byLabel = (text: string): TrackerQuery => ({ kind: "issues", text });
