import { someOf } from "../one-line.ts";
import type { Warn } from "../reading.ts";

/** Warnings about tasks. What is said of many tasks is said once, so that it hides nothing else. */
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
