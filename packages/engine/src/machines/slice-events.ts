/** Everything that can happen to a slice. Their fields end up in stored snapshots, so fields may only be added. */
export type SliceEvent =
  /** With `isAnew`, what it was found to need no longer counts. */
  | {
      type: "slice.filled";
      members: Member[];
      group?: string;
      isJoined?: boolean;
      isAnew?: boolean;
    }
  /** It has to wait for other work, or for a person. */
  | ({ type: "slice.held" } & Hold)
  | ({ type: "slice.blocked" } & Hold)
  /** A head has passed the ladder. This is the intent to push it. */
  | { type: "slice.cut"; push: Push; branch: string; takesOver?: boolean }
  /** `found` is what a run that lost its database had pushed there. */
  | { type: "slice.pushed"; found?: string }
  /** Somebody else has moved the branch first, or git has collected the head. */
  | { type: "slice.overtaken" }
  | { type: "slice.opened"; pull: { number: number; url: string }; described: string }
  | { type: "slice.announced"; described: string | null }
  /** It still passes, after more of the run has been merged. */
  | { type: "slice.confirmed"; rests: string }
  | { type: "slice.heard"; ids: string[]; asks: Ask[] }
  /** A person has pushed. With `takesOver`, that answers all that Pawl had given up on. */
  | ({ type: "slice.moved"; head: string; base: string; takesOver: boolean } & Pushed)
  /** With an errand, that is one revision for all that has been asked. */
  | { type: "slice.revising"; errand?: Errand }
  | { type: "slice.answered"; replies: Reply[]; theirFiles: string[] }
  | { type: "slice.replied"; key: string }
  /** `head` is null if the base turned out to hold its work already. */
  | { type: "slice.merged"; head: string | null; mergedIn: string; reply?: Reply }
  /** With `isEmpty`, all of it has been taken back, and its pull request may well be open. */
  | { type: "slice.closed"; reply?: Reply; isEmpty?: boolean }
  | { type: "slice.reopened" }
  | ({ type: "slice.merge-asked" } & MergeAsked)
  | { type: "slice.merge-withdrawn" }
  /** The tasks that it had asked for are called off. */
  | { type: "slice.tidied" };

/** A commit of the run branch. */
export interface Member {
  commit: string;
  task: string | null;
  /** What a person has pushed to the slice, if this commit brings that to the run branch. */
  theirs?: string;
  /** Of a merge or a mended revert: the files that it has changed and that no other commit has. */
  mended?: string[];
}

/** One head of a slice's branch. */
export interface Version {
  head: string;
  /** The commit of the base that it is built on. */
  base: string;
  /** The members that are in it. */
  holds: string[];
  /** The rungs that it has passed. */
  checks: string[];
  /** A digest of what had been merged and mended when it last passed on the base. */
  rests: string;
}

/** What a person's push changes. `theirFiles` are those where no errand can bring it to the run branch. */
export interface Pushed {
  errand: Errand | null;
  theirFiles: string[];
}

/** The head that the forge is to merge, or null if it was not asked or has said no, and a digest of that try. */
export interface MergeAsked {
  head: string | null;
  tried: string;
  /** It fails together with the slices that are to be merged before it. */
  isRed: boolean;
}

export type Push = Version;

export interface Hold {
  reason: string;
  needs?: string[];
  tried?: string;
  /** Posted once for its key. */
  reply?: Reply;
}

export interface Reply {
  key: string;
  text: string;
}

/** Something that a reviewer or CI wants changed. */
export interface Ask {
  kind: "review" | "ci";
  id: string;
  /** A login, or the name of a check. */
  from: string;
  text: string;
  /** The files that it speaks of. */
  files: string[];
}

/** A task that the run is to carry out for a slice, known by its `hash`. */
export interface Errand {
  hash: string;
  text: string;
  /** For the agent alone. It is in no commit. */
  details: string;
  /** The task that it follows up, if it is a revision. */
  revises: string | null;
  /** What a person has pushed, as one commit. It is tried as it is before any agent. */
  change: string | null;
  /** The files of that commit. */
  files: string[];
}
