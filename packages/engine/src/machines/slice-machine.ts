import { slug } from "@pawl/process";
import { assertEvent, assign, setup } from "xstate";
import type { Ask, Errand, Member, MergeAsked, Push, SliceEvent, Version } from "./slice-events.ts";
import type { Persisted } from "./snapshot.ts";

/** As users see it. */
export type SliceState = "waiting" | "open" | "revising" | "blocked" | "merged" | "closed";

export interface SliceContext {
  /** What its tasks have in common: their owners, their folder, or a task's id. */
  group: string;
  members: Member[];
  /** It was made of slices that only pass together, and is not split again. */
  isJoined: boolean;
  /** Commits of the run branch without which it does not apply or pass. */
  needs: string[];
  /** Why it waits or is blocked. */
  reason: string | null;
  /** A digest of all that its last failed try rested on. It is not tried again until that changes. */
  tried: string | null;
  /** Fixed at its first push. */
  branch: string | null;
  pull: { number: number; url: string } | null;
  /** What is on the forge, and what was there before Pawl's last push. */
  version: Version | null;
  earlier: Version | null;
  /** Verified, and about to be pushed. */
  push: Push | null;
  /** The branch has a person's commits, so it is never replaced. */
  hasOthersWork: boolean;
  /** Where a person's work on it has not reached the run branch. Pawl never overwrites those. */
  theirFiles: string[];
  autoMerge: MergeAsked | null;
  /** A digest of the body that Pawl last wrote. Any other body is a person's, and is left alone. */
  described: string | null;
  /** The ids of the feedback and of the failures of CI that have been read. */
  heard: string[];
  asks: Ask[];
  errands: Errand[];
  /** How many revisions it has had. */
  rounds: number;
  /** Comments that are still to be posted. */
  replies: { key: string; text: string }[];
  /** A commit of the base that holds it. */
  mergedIn: string | null;
  /** It is closed because all of it was taken back, so the forge has no more to say of it. */
  isEmpty?: boolean;
}

export type SliceSnapshot = Persisted<typeof sliceMachine>;

export interface Slice {
  id: string;
  snapshot: SliceSnapshot;
}

const fill = { "slice.filled": { actions: "keepMembers" } } as const;
const cut = { "slice.cut": { target: "pushing", actions: "keepPush" } } as const;
const block = { "slice.blocked": { target: "blocked", actions: "keepHold" } } as const;
const reply = { "slice.replied": { actions: "dropReply" } } as const;
const withdraw = { "slice.merge-withdrawn": { actions: "dropMergeAsked" } } as const;
const end = {
  "slice.merged": { target: "merged", actions: ["keepMerge", "keepLastWord"] },
  "slice.closed": { target: "closed", actions: ["release", "keepLastWord", "keepEmpty"] },
} as const;
const inReview = {
  ...fill,
  ...cut,
  ...block,
  ...reply,
  ...end,
  ...withdraw,
  "slice.held": { target: "revising", actions: "keepHold" },
  "slice.confirmed": { target: "open", actions: ["release", "keepRests"] },
  "slice.merge-asked": { actions: "keepMergeAsked" },
  "slice.heard": { actions: "keepAsks" },
  "slice.moved": { actions: "keepMove" },
  "slice.revising": { target: "revising", actions: ["release", "startRound"] },
  "slice.answered": { target: "open", actions: ["release", "keepReplies"] },
} as const;
const over = { ...reply, "slice.tidied": { actions: "dropErrands" } } as const;

export const sliceMachine = setup({
  types: { context: {} as SliceContext, events: {} as SliceEvent },
  actions: {
    keepMembers: assign(({ context, event }) => {
      assertEvent(event, "slice.filled");
      const { members, group = context.group, isJoined = context.isJoined } = event;
      return { members, group, isJoined, ...(event.isAnew && { needs: [], reason: null }) };
    }),
    keepHold: assign(({ context: { replies, heard, pull }, event }) => {
      assertEvent(event, ["slice.held", "slice.blocked"]);
      const { reason, needs = [], tried = null, reply: said } = event;
      if (!said || heard.includes(said.key)) return { reason, needs, tried };
      return {
        reason,
        needs,
        tried,
        replies: pull ? [...replies, said] : [],
        heard: [...heard, said.key],
      };
    }),
    release: assign({ needs: [], reason: null, tried: null }),
    keepPush: assign(({ context, event }) => {
      assertEvent(event, "slice.cut");
      const asks = asksAfterPush(context.asks, event.takesOver);
      return { push: event.push, branch: context.branch ?? event.branch, asks };
    }),
    keepRests: assign(({ context: { version }, event }) => {
      assertEvent(event, "slice.confirmed");
      return { version: version && { ...version, rests: event.rests } };
    }),
    keepAsks: assign(({ context: { heard, asks }, event }) => {
      assertEvent(event, "slice.heard");
      return { heard: [...heard, ...event.ids], asks: [...asks, ...event.asks] };
    }),
    keepMove: assign(({ context: { version, asks, errands, theirFiles }, event }) => {
      assertEvent(event, "slice.moved");
      return {
        version: version && { ...version, head: event.head, base: event.base, rests: "" },
        hasOthersWork: true,
        theirFiles: [...theirFiles, ...event.theirFiles],
        asks: asksAfterPush(asks, event.takesOver),
        errands: [...errands, ...(event.errand ? [event.errand] : [])],
      };
    }),
    startRound: assign(({ context: { errands, rounds, asks }, event }) => {
      assertEvent(event, "slice.revising");
      if (!event.errand) return { errands, rounds, asks };
      return { errands: [...errands, event.errand], rounds: rounds + 1, asks: [] };
    }),
    keepReplies: assign(({ context, event }) => {
      assertEvent(event, "slice.answered");
      return {
        errands: [],
        replies: [...context.replies, ...event.replies],
        theirFiles: [...context.theirFiles, ...event.theirFiles],
      };
    }),
    dropReply: assign(({ context, event }) => {
      assertEvent(event, "slice.replied");
      return { replies: context.replies.filter(({ key }) => key !== event.key) };
    }),
    keepLastWord: assign(({ context: { replies }, event }) => {
      assertEvent(event, ["slice.merged", "slice.closed"]);
      return { replies: [...replies, ...(event.reply ? [event.reply] : [])] };
    }),
    keepMergeAsked: assign(({ event }) => {
      assertEvent(event, "slice.merge-asked");
      return { autoMerge: { head: event.head, tried: event.tried, isRed: event.isRed } };
    }),
    dropMergeAsked: assign({ autoMerge: null }),
    keepEmpty: assign(({ event }) => {
      assertEvent(event, "slice.closed");
      return { isEmpty: event.isEmpty ?? false };
    }),
    dropErrands: assign({ errands: [] }),
    // What had not reached the head that was merged goes into another slice.
    keepMerge: assign(({ context: { members, push, version, earlier }, event }) => {
      assertEvent(event, "slice.merged");
      const merged = [push, version, earlier].find((each) => each?.head === event.head) ?? version;
      const isIn = ({ commit, theirs }: Member): boolean =>
        theirs !== undefined || (merged?.holds.includes(commit) ?? true);
      const over = { push: null, needs: [], reason: null, asks: [] };
      return { ...over, members: members.filter(isIn), mergedIn: event.mergedIn };
    }),
  },
}).createMachine({
  id: "slice",
  initial: "waiting",
  context: {
    group: "",
    members: [],
    isJoined: false,
    needs: [],
    reason: null,
    tried: null,
    branch: null,
    pull: null,
    version: null,
    earlier: null,
    push: null,
    hasOthersWork: false,
    theirFiles: [],
    autoMerge: null,
    described: null,
    heard: [],
    asks: [],
    errands: [],
    rounds: 0,
    replies: [],
    mergedIn: null,
  },
  states: {
    waiting: {
      on: {
        ...fill,
        ...cut,
        ...block,
        "slice.held": { actions: "keepHold" },
        "slice.merged": end["slice.merged"],
      },
    },
    pushing: {
      entry: "release",
      on: {
        ...fill,
        ...end,
        ...withdraw,
        "slice.pushed": {
          target: "announcing",
          actions: assign(({ context: { push, version, hasOthersWork }, event: { found } }) => ({
            version: push && { ...push, head: found ?? push.head },
            earlier: version,
            push: null,
            hasOthersWork: hasOthersWork || found !== undefined,
          })),
        },
        "slice.overtaken": [
          {
            guard: ({ context }) => context.version === null,
            target: "waiting",
            actions: assign({ push: null, branch: null }),
          },
          { target: "revising", actions: assign({ push: null }) },
        ],
      },
    },
    announcing: {
      on: {
        ...fill,
        ...end,
        ...withdraw,
        "slice.opened": {
          actions: assign(({ event: { pull, described } }) => ({ pull, described })),
        },
        "slice.announced": {
          target: "open",
          actions: assign(({ event }) => ({ described: event.described })),
        },
      },
    },
    open: { on: inReview },
    revising: { on: inReview },
    blocked: {
      on: {
        ...inReview,
        "slice.held": [
          {
            guard: ({ context }) => context.version === null,
            target: "waiting",
            actions: "keepHold",
          },
          inReview["slice.held"],
        ],
      },
    },
    merged: { on: over },
    closed: {
      on: {
        ...over,
        ...fill,
        ...withdraw,
        "slice.merged": end["slice.merged"],
        "slice.reopened": [
          { guard: ({ context }) => context.push !== null, target: "pushing" },
          { target: "open" },
        ],
      },
    },
  },
});

/** What CI said was about another commit. */
function asksAfterPush(asks: readonly Ask[], takesOver = false): Ask[] {
  return takesOver ? [] : asks.filter(({ kind }) => kind !== "ci");
}

export function sliceState({ value, context }: SliceSnapshot): SliceState {
  if (value !== "pushing" && value !== "announcing") return value;
  if (context.pull === null) return "waiting";
  return context.earlier || value === "pushing" ? "revising" : "open";
}

export function isOver({ snapshot }: Slice): boolean {
  return snapshot.value === "merged" || snapshot.value === "closed";
}

/** Nothing of it has left this machine, so it may still be regrouped. */
export function isDraft(slice: Slice): boolean {
  return slice.snapshot.context.branch === null && !isOver(slice);
}

/** It takes one of the places that `maxOpen` allows. */
export function isOut(slice: Slice): boolean {
  return !isDraft(slice) && !isOver(slice);
}

/** The slice that has each commit. A task that is revised after a rejection is in two, and the later counts. */
export function homesOf(slices: readonly Slice[]): Map<string, Slice> {
  return new Map(
    slices.flatMap((slice) =>
      slice.snapshot.context.members.map(({ commit }) => [commit, slice] as const),
    ),
  );
}

export function waitsFor(slice: Slice, homes: ReadonlyMap<string, Slice>): Slice[] {
  const needed = slice.snapshot.context.needs.flatMap((commit) => homes.get(commit) ?? []);
  return [...new Set(needed)].filter(
    ({ id, snapshot }) => id !== slice.id && snapshot.value !== "merged",
  );
}

/** It ends in a commit's id, so no other slice has it, and a rebuilt run comes to the same name. */
export function branchFor(runBranch: string, { snapshot }: Slice): string {
  const { branch, group, members } = snapshot.context;
  const last = members.at(-1)?.commit.slice(0, 7);
  return branch ?? [runBranch, slug(group), last].filter(Boolean).join("-");
}
