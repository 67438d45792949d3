/** What follows `issues:`, `linear:` or `jira:` where a plan is named. */
export interface TrackerQuery {
  /** `issues` is the project's forge. */
  kind: "issues" | "linear" | "jira";
  /** A label, or for Jira a query in JQL. */
  text: string;
}

/**
 * The issues of one query. Lists are whole, over all pages. Whatever goes wrong between Pawl and the
 * tracker is a `ForgeError`. An unknown label and a bad query are `refused`, and never a list.
 */
export interface Tracker {
  /**
   * The open issues that match, and their open sub-issues at any depth, the oldest first. When little
   * has changed since the last call, this takes few more requests than the list has pages.
   */
  issues(): Promise<Issue[]>;
  /**
   * Makes Pawl's comment with this key say this, and posts it if there is none. The text is made
   * inert here, and the `link`, which is Pawl's own, follows it as it is. A process may die at any point and call again: the comment is then there once.
   */
  editComment(issueId: string, key: string, text: string, link?: string | null): Promise<void>;
}

export interface Issue {
  /** Its number or key, such as `412` or `SHOP-7`. */
  id: string;
  url: string;
  /** How a commit or a pull request names it, such as `#412` or `SHOP-7`. */
  reference: string;
  title: string;
  /** As Markdown or plain text, whatever the tracker stores. */
  body: string;
  /** By people with write access, the oldest first. Pawl's own are left out. */
  comments: IssueComment[];
  /** The open issues that block it, whether or not they match. One of another repository is `owner/name#7`. */
  blockers: string[];
  /** Its open sub-issues, named in the same way. */
  children: string[];
  /**
   * `team`: nobody without write access can have changed its text since somebody with it chose it.
   * `edited`: an outsider has, or the tracker cannot rule that out.
   * `unchosen`: an outsider has put the label on, as a template lets them.
   * `unvouched`: an outsider wrote it, the tracker hides edits, and no writer's comment quotes it.
   */
  trust: "team" | "edited" | "unchosen" | "unvouched";
  /** Changes whenever somebody with write access labels it anew, which approves of its text as it is then. */
  approval: string;
}

export interface IssueComment {
  id: string;
  author: string;
  /** When it was written, in milliseconds since the epoch. */
  at: number;
  text: string;
}

/** Null if the name is a file's. */
export function trackerQueryOf(name: string): TrackerQuery | null {
  const [, kind, text = ""] = /^(issues|linear|jira):([^]*)$/.exec(name) ?? [];
  return kind === undefined ? null : { kind: kind as TrackerQuery["kind"], text };
}
