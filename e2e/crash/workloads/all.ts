import { codemod } from "./codemod.ts";
import { goal } from "./goal.ts";
import { plan, push } from "./plan.ts";
import { follow, sync } from "./sync.ts";
import { undo } from "./undo.ts";
import type { Workload } from "./workload.ts";

export const workloads: Record<string, Workload> = {
  plan,
  goal,
  sync,
  follow,
  undo,
  codemod,
  push,
};
