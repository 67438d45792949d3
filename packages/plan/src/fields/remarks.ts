import type { Warn } from "../reading.ts";
import { someOf } from "../text.ts";

/** Warnings about tasks. One that many tasks share is given once, so that it crowds out no other. */
export class Remarks {
  readonly #tasksByRemark = new Map<string, Set<string>>();

  about(task: string): Warn {
    return (remark) => {
      const tasks = this.#tasksByRemark.get(remark) ?? new Set();
      this.#tasksByRemark.set(remark, tasks.add(task));
    };
  }

  tell(warn: Warn): void {
    for (const [remark, tasks] of this.#tasksByRemark) {
      warn(`${tasks.size === 1 ? "Task" : "Tasks"} ${someOf([...tasks], 5)}: ${remark}`);
    }
  }
}
