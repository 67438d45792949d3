import type { AgentEnding } from "@pawl/engine/ports";
import { readScript } from "./shell-script.ts";

const serverWord =
  /^(watch|dev|start|serve|preview|listen|storybook|nodemon|(run|live)?server|[ug]+v?icorn|mongod|postgres|nginx)$/;
const finiteWord =
  /^(\w*test|tests|spec|jest|mocha|e2e|build|compile|tsc|install|ci|add|sync|up|update|upgrade|gen|\w*lint|\w*check|generate|codegen|migrate|format)$/;

/**
 * Whether a command is meant to end or to go on serving, or null if its words do not say. No program
 * tells the two apart in its events, and most end both as they exit, before Pawl could look.
 */
export function purposeOf(command: string): "finite" | "server" | null {
  // In `npm run build && npm start`, the last command with a known purpose decides.
  for (const { words } of readScript(command).commands.toReversed()) {
    const purpose = purposeOfWords(words.map(({ value }) => value));
    if (purpose !== null) return purpose;
  }
  return null;
}

function purposeOfWords(words: string[]): "finite" | "server" | null {
  const [program = "", option = "", script = ""] = words;
  if (/^(cd|echo|printf|cat|grep|tee)$/.test(program)) return null;
  if (/(^|\/)(ba|z|da)?sh$/.test(program) && /^-\w*c$/.test(option)) return purposeOf(script);
  const line = words.join(" ");
  if (/ --watch\w*(=true)?( |$)|^tail( .*)? -\w*f|compose( .*)? up( |$)/i.test(line))
    return "server";
  // The first known word is the program, its subcommand or its script. Later words are only arguments.
  for (const word of words.filter((each) => !/^-|=/.test(each))) {
    const parts = word.replace(/.*\//, "").split(/[\W_]+/);
    if (/^\w+:watch$|^watch:/.test(word)) return "server";
    if (parts.some((part) => finiteWord.test(part))) return "finite";
    if (parts.some((part) => serverWord.test(part))) return "server";
  }
  return null;
}

export interface Running {
  command: string;
  /** The agent has run another command since, as one does to use a server. */
  isFollowed: boolean;
}

/** The running commands that are meant to end, and that the agent therefore has to wait for. */
export function finiteAmong(running: Iterable<Running>): string[] {
  return [...running]
    .filter(({ command, isFollowed }) => {
      const purpose = purposeOf(command);
      return purpose === null ? !isFollowed : purpose === "finite";
    })
    .map(({ command }) => `\`${command}\``);
}

/** How a turn ends, given the work that its end cuts off. The next attempt reads the reason. */
export function endingWith(pending: readonly string[], title: string): AgentEnding {
  if (pending.length === 0) return { kind: "finished" };
  return {
    kind: "failed",
    reason: `${title} ended its turn before this had finished: ${pending.join(", ")}. Wait for what you start, or stop it, before you end your turn`,
  };
}
