import { describeTask } from "../prompt/sections.ts";
import type { TaskKind } from "./kind.ts";

/** A task of the user's plan. Every other kind says only how it differs from this one. */
export const planned: TaskKind = {
  inPlan: true,
  mendsTip: false,
  runsAlone: false,
  facesAllRungs: false,
  startsRed: false,
  measured: false,
  textAllowsEdits: true,
  worktree: "reused",
  startHoldsWork: false,
  otherParent: null,
  begin: async (tip) => tip,
  brief: (spec) => ({ scope: "part", text: describeTask(spec) }),
  readTag: (tag) => tag,
  gates: [],
  afterFailure: () => ({}),
  title: ({ spec }) => spec.title,
};
