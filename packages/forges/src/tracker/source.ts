/** A kind of tracker, as its folder gives it: only requests, and their answers in Pawl's words. */
export interface Source<Item extends Listed = Listed> {
  /** The open issues that match. */
  matching(): Promise<Item[]>;
  /** Those of these sub-issues that are open and the tracker's own. */
  subIssues?(ids: string[]): Promise<Item[]>;
  history(issue: Item): Promise<History>;
  /** For a tracker whose lists do not name them. */
  blockers?(issue: Item): Promise<Blocker[]>;
  /** For how long after an issue's update time it can change again and keep that time. */
  settleMs: number;
  thread: Thread;
}

/** What a list says of an issue. Its history is read again when any of this changes. */
export interface Listed {
  id: string;
  url: string;
  reference: string;
  title: string;
  body: string;
  createdAt: number;
  updatedAt: number;
  /** Whatever else shows a change, such as the number of comments. */
  stamp?: string | number;
  /** The open ones. */
  blockers?: string[];
  children: string[];
}

export interface Blocker {
  id: string;
  isOpen: boolean;
}

/** Something that somebody did to an issue. */
export interface Act {
  at: number;
  byTeam: boolean;
}

export interface Choice extends Act {
  id: string;
}

export interface History {
  /** When the label was last put on. */
  labelled: Choice | null;
  /** When it last became a sub-issue. */
  attached: Choice | null;
  /** Of its title or body, with those that cannot be ruled out. */
  edits: Act[];
  /** Its body is an outsider's, its edits are hidden, and nobody of the team has vouched for it. */
  isUnvouched?: boolean;
  /** The oldest first. */
  comments: (Note & { byTeam: boolean })[];
}

export interface Note {
  id: string;
  author: string;
  at: number;
  text: string;
  /** Whether Pawl wrote it, and not only the person whose token it has. */
  isOwn: boolean;
}

export interface Thread {
  /** The most characters of a text, with room left for what `compose` adds. */
  limit: number;
  /** What the comment with this key starts with. */
  marker(key: string): string;
  /** The whole comment, where it holds more than the marker and the text. */
  compose?(marker: string, text: string): string;
  notes(issueId: string): Promise<Note[]>;
  post(issueId: string, text: string): Promise<Note>;
  edit(issueId: string, noteId: string, text: string): Promise<void>;
}
