import type { AgentEnding, Usage } from "@pawl/engine/ports";
import type { BridgeEvent } from "./protocol.ts";

const aliveEveryMs = 1000;
/** Keeps an event below the length at which the supervisor cuts a line. */
const longestText = 500_000;

/** A bridge's stdout. */
export class Reporter {
  #text = "";
  #lastPrinted = 0;
  #isBusy = false;

  /** A piece of a message. Pieces are held until `flush`, since half a secret cannot be masked. */
  text(piece: string): void {
    this.#text = (this.#text + piece).slice(-longestText);
    this.alive();
  }

  flush(): void {
    const text = this.#text.trim();
    this.#text = "";
    if (text !== "") this.#print({ type: "activity", activity: { kind: "text", text } });
  }

  tool(tool: string, detail: string): void {
    this.flush();
    this.#print({ type: "activity", activity: { kind: "tool", tool, detail } });
  }

  busy(isBusy: boolean): void {
    if (isBusy !== this.#isBusy) this.#print({ type: "busy", isBusy });
    this.#isBusy = isBusy;
  }

  usage(usage: Usage): void {
    this.#print({ type: "activity", activity: { kind: "usage", usage } });
  }

  note(text: string): void {
    this.#print({ type: "note", text });
  }

  alive(): void {
    if (Date.now() - this.#lastPrinted >= aliveEveryMs) this.#print({ type: "alive" });
  }

  end(ending: AgentEnding): void {
    this.flush();
    this.#print({ type: "ending", ending });
    this.exit(0);
  }

  /** Does not wait for children or connections: the supervisor ends whatever is left. */
  exit(code: number): void {
    this.flush();
    process.stdout.write("", () => process.exit(code));
  }

  #print(event: BridgeEvent): void {
    this.#lastPrinted = Date.now();
    process.stdout.write(`${JSON.stringify(event)}\n`);
  }
}
