import type { Command } from "commander";
import { expectedAfter, type Candidate } from "../completion/expected.ts";
import { scripts, type Shell } from "../completion/scripts.ts";
import type { GlobalOptions } from "../context.ts";

/** With no words it prints the shell's script. That script calls back with words, to complete the last one. */
export async function completion(program: Command, shell: Shell, words: string[]): Promise<void> {
  process.stdout.write(words.length === 0 ? scripts[shell] : await answer(program, words));
}

async function answer(program: Command, words: string[]): Promise<string> {
  const typed = words.at(-1) ?? "";
  const expected = expectedAfter(program, words.slice(0, -1), typed);
  if (expected.kind === "files" || expected.kind === "folders") return `${expected.kind}\n`;

  const candidates = expected.kind === "words" ? expected.words : await tasksOf(expected.globals);
  const lines = candidates
    // Ids and titles come from a plan, and end up on a terminal.
    .filter(({ word }) => word.startsWith(typed) && !/\p{Cc}/u.test(word))
    .map(({ word, description }) => `${word}\t${description.replaceAll(/\p{Cc}/gu, " ")}\n`);
  return `words\n${lines.join("")}`;
}

async function tasksOf(globals: GlobalOptions): Promise<Candidate[]> {
  const { contextOf, withHost } = await import("../context.ts");
  try {
    const { which } = contextOf(globals);
    const { tasks } = await withHost((host) => host.status(which));
    return tasks.map(({ id, title }) => ({ word: id, description: title }));
  } catch {
    // Most likely there is no run yet. The command itself will say so.
    return [];
  }
}
