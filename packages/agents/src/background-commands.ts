import type { Activity } from "@pawl/engine/ports";
import { finiteAmong, type Running } from "./pending-work.ts";
import { readScript } from "./shell-script.ts";

/** The commands that an agent started with `&`. No program waits for them, or tells when they end. */
export class BackgroundCommands {
  #running: Running[] = [];

  read(activity: Activity): void {
    if (activity.kind !== "tool" || !/^bash$|shell|command/i.test(activity.tool)) return;
    for (const { text, isBackground } of readScript(activity.detail).statements) {
      if (/^(wait|p?kill)\b/.test(text)) this.#running = [];
      // A statement that only saves the process's id does not count as using the process.
      if (!text.includes("$!")) for (const each of this.#running) each.isFollowed = true;
      if (isBackground) this.#running.push({ command: text, isFollowed: false });
    }
  }

  /** The finite commands that were cut off, given that some process outlived the agent. */
  get pending(): string[] {
    const finite = finiteAmong(this.#running);
    // The survivor may be a server. A command that the agent checked on afterwards may then have ended.
    const hasServer = finite.length < this.#running.length;
    return hasServer ? finiteAmong(this.#running.filter(({ isFollowed }) => !isFollowed)) : finite;
  }
}
