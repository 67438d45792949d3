import { digest } from "@pawl/process";
import type { TaskSpec } from "../machines/task.ts";
import { describeTask } from "../prompt/sections.ts";
import type { KindReader } from "./kind.ts";
import { newSpec } from "./own-task.ts";

interface StoredFields {
  /** It stands for the run's whole file: the positions to mark there, or none if that is prose. */
  covers?: number[];
}

/** A whole plan or spec, for one session. */
export const whole: KindReader<StoredFields> = ({ covers }) =>
  covers ? { brief: (spec) => ({ scope: "whole", text: describeTask(spec) }) } : null;

export function wholeSpec(
  title: string,
  description: string,
  covers: number[],
): TaskSpec & StoredFields {
  return {
    ...newSpec("oneshot", digest(description, 12)),
    title,
    description,
    attempts: 1,
    covers,
  };
}

export function coveredBy(spec: TaskSpec & StoredFields): number[] | undefined {
  return spec.covers;
}
