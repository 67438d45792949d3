import { type Fields, isBlank, isMap, itemsOf } from "../fields/fields.ts";
import { asProse, labelled } from "../fields/prose.ts";
import type { PlanTask } from "../plan.ts";
import type { Warn } from "../reading.ts";
import type { Entry, Node } from "../syntax/tree.ts";
import { quote } from "../text.ts";
import { commandOf, isCommandObject } from "./command-object.ts";
import { isProse, isSentence, isSurelyCommand } from "./recognise.ts";

export interface Checks {
  commands: string[];
  /** What stood among the commands and is not one, for the agent. */
  prose: string;
}

const COMMAND_KEYS = ["verify", "test", "check", "validation", "verification"].map(
  (word) => `${word}command`,
);
/** Keys that hold one tool's command, so even an unknown program is taken for one. */
const SURE_KEYS = ["verify", ...COMMAND_KEYS];
/** Lists into which people also write steps for a person, or the mere names of checks. */
const MIXED_KEYS = [...COMMAND_KEYS.map((key) => `${key}s`), "suggestedtests", "qualitygates"];
/** These keys hold prose, unless their value is a map with `commands`. */
const SECTION_KEYS = ["verification", "validation"];

/** The commands of a task, or of the plan as a whole. */
export function readChecks(fields: Fields, isOwnFormat: boolean, remark: Warn): Checks {
  const commands: string[] = [];
  const prose: string[] = [];
  function setAside({ key }: Entry, text: string): void {
    prose.push(labelled(key, text));
    remark(
      `some of ${quote(key)} is not a command that Pawl can run, so it goes to the agent as text.`,
    );
  }
  function sort(entry: Entry, isCommand: (text: string) => boolean): void {
    for (const item of candidatesIn(fields, entry.value)) {
      const command = isMap(item)
        ? commandOf(fields.inner(item), isCommand)
        : plain(item, isCommand);
      if (command !== null) commands.push(command);
      else setAside(entry, asProse(item));
    }
  }

  for (const key of [...SURE_KEYS, ...MIXED_KEYS]) {
    const entry = fields.take(key);
    if (entry === undefined) continue;
    if (key !== "verify") sort(entry, SURE_KEYS.includes(key) ? isNotProse : isSurelyCommand);
    else if (!isOwnFormat) sort(entry, isSurelyCommand);
    else {
      // In Pawl's own format each entry is run as it is written, unless it is plainly a sentence.
      for (const text of fields.texts(key) ?? []) {
        if (isSentence(text)) setAside(entry, text);
        else commands.push(text);
      }
    }
  }
  for (const key of SECTION_KEYS) {
    const section = fields.find(key)?.value;
    const entry =
      section && isMap(section) ? fields.inner(section).take("commands", "command") : undefined;
    if (entry !== undefined) sort(entry, isSurelyCommand);
  }
  return { commands, prose: prose.join("\n") };
}

/** It is told from prose as `verify` is. The field stays unread, so the agent sees the command too. */
export function readCodemod(
  fields: Fields,
  isOwnFormat: boolean,
  remark: Warn,
): Pick<PlanTask, "codemod"> {
  const entry = fields.find("codemod");
  if (entry === undefined || isBlank(entry.value)) return {};
  const codemod = plain(entry.value, isOwnFormat ? (text) => !isSentence(text) : isSurelyCommand);
  if (codemod !== null) return { codemod };
  remark(`${quote(entry.key)} is not one command that Pawl can run, so it is text for the agent.`);
  return {};
}

/** The possible commands in a value. A map may name several: `{"lint": "…", "test": "…"}`. */
function candidatesIn(fields: Fields, node: Node): Node[] {
  if (!isMap(node) || isCommandObject(fields.inner(node))) return itemsOf(node);
  return node.entries.flatMap((entry) =>
    // A switch, as in `"lint": true`, means nothing without its name.
    entry.value.kind === "scalar" && typeof entry.value.value !== "string"
      ? [{ ...node, entries: [entry] }]
      : itemsOf(entry.value),
  );
}

function plain(node: Node, isCommand: (text: string) => boolean): string | null {
  if (node.kind !== "scalar" || typeof node.value !== "string") return null;
  const text = asProse(node).replace(/^`([^`]+)`$/, "$1");
  return isCommand(text) ? text : null;
}

function isNotProse(text: string): boolean {
  return !isProse(text);
}
