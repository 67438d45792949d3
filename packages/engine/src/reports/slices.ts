import {
  branchFor,
  homesOf,
  sliceState,
  waitsFor,
  type Slice,
  type SliceState,
} from "../machines/slice-machine.ts";

/** A set of landed tasks on its way to the base as one pull request. */
export interface SliceStatus {
  id: string;
  state: SliceState;
  /** What its tasks have in common: their owners, their folder, or a task's id. */
  group: string;
  tasks: string[];
  /** It may still change, until the slice has been pushed. */
  branch: string;
  url: string | null;
  /** The slices without which it does not apply or pass. */
  waitsFor: string[];
  /** Why it waits or is blocked, if not just for its turn. */
  reason: string | null;
  /** How many revisions reviews and CI have asked for. */
  rounds: number;
}

/** How far a landed task has come on its way to the base. */
export type Shipping = "waiting" | "in-review" | "shipped" | "rejected";

export function sliceStatuses(runBranch: string, slices: readonly Slice[]): SliceStatus[] {
  const homes = homesOf(slices);
  return slices.map((slice) => {
    const { group, members, pull, reason, rounds } = slice.snapshot.context;
    return {
      id: slice.id,
      state: sliceState(slice.snapshot),
      group,
      tasks: [...new Set(members.flatMap(({ task }) => task ?? []))],
      branch: branchFor(runBranch, slice),
      url: pull?.url ?? null,
      waitsFor: waitsFor(slice, homes).map(({ id }) => id),
      reason,
      rounds,
    };
  });
}

export function shippingOf({ snapshot }: Slice): Shipping {
  if (snapshot.value === "merged") return "shipped";
  if (snapshot.value === "closed") return "rejected";
  return snapshot.context.pull ? "in-review" : "waiting";
}
