import type { NewRun } from "@pawl/http/client";

export type Start = (source: Pick<NewRun, "plan" | "planId" | "goal">) => void;
