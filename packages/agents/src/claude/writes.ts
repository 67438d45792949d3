import path from "node:path";
import type { Refusal } from "@pawl/engine";
import { toolActivity } from "../tool-activity.ts";
import type { ResultEvent } from "./events.ts";
import { writtenFiles } from "./written-files.ts";

type Denial = NonNullable<ResultEvent["permission_denials"]>[number];

/** Records the order of a session's writes, which shows whether the agent wrote a file after it was refused. */
export class Writes {
  /** What a relative path starts from. */
  cwd = "/";
  readonly #calls: { id: string; files: string[]; hasFailed: boolean }[] = [];

  start(id: string, tool: string, input: Record<string, unknown>): void {
    const files = writtenFiles(tool, input).map((file) => path.resolve(this.cwd, file));
    if (files.length > 0) this.#calls.push({ id, files, hasFailed: false });
  }

  fail(id: string): void {
    const call = this.#calls.findLast((each) => each.id === id);
    if (call) call.hasFailed = true;
  }

  refusalOf({ tool_name: tool, tool_input: input, tool_use_id: id }: Denial): Refusal {
    const at = this.#calls.findLastIndex((call) => call.id === id);
    const files = writtenFiles(tool, input);
    const halfWritten = files.filter((file) => {
      const target = path.resolve(this.cwd, file);
      const last = this.#calls.findLastIndex(
        (call) => !call.hasFailed && call.files.includes(target),
      );
      return last >= 0 && last < at;
    });
    const { detail } = toolActivity(tool, input);
    return { tool, detail, files, ...(halfWritten.length > 0 && { halfWritten }) };
  }
}
