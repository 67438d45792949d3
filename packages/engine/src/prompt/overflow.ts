import { promptFolder, type Prompt, type PromptFile } from "../ports/runner.ts";

/** Holds the parts of one prompt to their budgets. What does not fit becomes a file that the prompt names. */
export class Overflow {
  readonly #files: PromptFile[] = [];

  /** All of a text if it fits, and else its start. */
  start(name: string, text: string, budget: number): string {
    const whole = text.trim();
    if (whole.length <= budget) return whole;
    const remark = `(This is only the start. Read all of it in ${this.file(name, whole)}.)`;
    return `${startOf(whole, budget)}\n\n${remark}`.trimStart();
  }

  /** As many of the newest entries as fit. They are given oldest first. */
  latest(name: string, entries: readonly string[], budget: number): string {
    const all = entries.map((text) => text.trim()).filter(Boolean);
    let left = budget;
    const lastLeftOut = all.findLastIndex((entry) => (left -= entry.length + 2) < -2);
    if (lastLeftOut < 0) return all.join("\n\n");
    const earlier = this.file(name, all.slice(0, lastLeftOut + 1).join("\n\n"));
    return [`(This starts in ${earlier}. Read that first.)`, ...all.slice(lastLeftOut + 1)].join(
      "\n\n",
    );
  }

  /** Sends a text beside the prompt, and gives the words that name it. */
  file(name: string, text: string): string {
    // Formatters and linters leave plain text alone.
    const path = `${promptFolder}/${name}.txt`;
    this.#files.push({ path, text: `${text}\n` });
    return `\`${path}\``;
  }

  /** For a template to explain the folder by. Empty if nothing is in it. */
  get folder(): string {
    return this.#files.length > 0 ? promptFolder : "";
  }

  around(prompt: string): Prompt {
    return { prompt, promptFiles: this.#files };
  }
}

/** The start of a text. It is cut between two words, since half of a secret would not be masked. */
export function startOf(text: string, budget: number): string {
  if (text.length <= budget) return text;
  const lineEnd = text.lastIndexOf("\n", budget);
  const end = lineEnd > budget / 2 ? lineEnd : Math.max(lineEnd, text.lastIndexOf(" ", budget), 0);
  return text.slice(0, end).trimEnd();
}
