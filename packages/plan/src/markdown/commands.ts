import { isSentence, isSurelyCommand } from "../commands/recognise.ts";
import { PlanError } from "../error.ts";
import { MAX_COMMANDS } from "../limits.ts";
import type { PlanTask } from "../plan.ts";
import type { Warn } from "../reading.ts";
import { quote } from "../text.ts";
import { type Block, descendants } from "./blocks.ts";
import type { FieldLine } from "./field-lines.ts";
import type { Section } from "./outline.ts";

const CHECK_FIELD = /^(?:tests?|verify|verification|validat(?:e|ion)|checks?)(?: commands?)?$/;
/** Backticks hold values and paths too: `true`, `!ready`, `[1, 2]`, `./till.ts`. */
const NO_CALL = /^(?:true$|false$|[[(!$]\S|\S+\.(?!sh$)\w+$)/;
const PASSES = /^\(?(?:(?:must |should )?pass(?:es)?|succeeds|is green|exits (?:with )?0)?\)?\.?$/i;
const REMARK = /^(?:[-–—:#] |\()/;
const WARNING = /\b(?:not|never|don't|avoid|skip|optional|manual(?:ly)?|if|only)\b/i;
/** These start a server that never exits, so they cannot be checks. */
const ENDLESS = /^(?:npm|pnpm|yarn|bun)(?: run)? (?:dev|start|serve|watch|preview)$/;
const SHELL = /^(?:|sh|bash|zsh|shell|console)$/i;
/** A line that the lines after it depend on, or that goes on in them. */
const STATEFUL = /^(?:cd|export|source|\.|set|if|for|while|case)\s|^\w+=\S*$|<<|[|&{(]$/;

/** The bullets and shell blocks of a section such as `## Validation Commands`. */
export function commandsIn(section: Section, warn: Warn): string[] {
  return descendants(section.blocks).flatMap((block) => {
    if (block.kind === "fence")
      return SHELL.test(block.language) ? scriptCommands(block, warn) : [];
    if (block.kind !== "item") return [];
    const command = bulletCommand(block.text);
    if (command === null && block.children.length === 1) {
      warn(
        `${quote(block.text)} (line ${block.start + 1}) is not run. If it is a command, put it alone in backticks.`,
      );
    }
    return command ?? [];
  });
}

/** ``Test: `npm test` passes``. Such a line may as well name a file, so it has to look like a call. */
export function commandsOf(fields: readonly FieldLine[]): string[] {
  return fields.flatMap(({ name, value }) => {
    const span = CHECK_FIELD.test(name) ? leadingCode(value) : null;
    return span !== null && isCommand(span.code) && PASSES.test(span.rest) ? [span.code] : [];
  });
}

/** ``Codemod: `npx tool {file}` ``, with nothing else on the line. */
export function codemodOf(fields: readonly FieldLine[], warn: Warn): Pick<PlanTask, "codemod"> {
  const field = fields.find(({ name }) => name === "codemod");
  if (field === undefined) return {};
  const span = leadingCode(field.value);
  if (span?.rest === "" && isCommand(span.code)) return { codemod: span.code };
  warn(
    `The codemod on line ${field.line + 1} is not run. If it is a command, put it alone in backticks, and start it with a path or a known program.`,
  );
  return {};
}

export function distinctCommands(commands: readonly string[]): string[] {
  const distinct = [...new Set(commands)];
  if (distinct.length <= MAX_COMMANDS) return distinct;
  throw new PlanError(
    `The plan names more than ${MAX_COMMANDS} validation commands for one task.`,
    "Move them into a script, and name that.",
  );
}

/** `` `cmd` ``, `` `cmd` - why `` or ``Lint: `cmd` ``, but no sentence that mentions a command. */
function bulletCommand(text: string): string | null {
  const label = /^[\w*][\w* /-]{0,40}:\**\s+/.exec(text)?.[0] ?? "";
  const span = leadingCode(text.slice(label.length));
  if (span === null || WARNING.test(`${label} ${span.rest}`)) return null;
  if (ENDLESS.test(span.code)) return null;
  if (label === "" && span.rest === "") return isSentence(span.code) ? null : span.code;
  const isPlain = PASSES.test(span.rest) || REMARK.test(span.rest);
  return isPlain && isCommand(span.code) ? span.code : null;
}

/** Whether a text that may as well be prose is one command that comes to an end. */
export function isCheckCommand(text: string): boolean {
  return !text.includes("\n") && !ENDLESS.test(text) && isCommand(text);
}

function isCommand(code: string): boolean {
  return !NO_CALL.test(code) && isSurelyCommand(code);
}

function leadingCode(text: string): { code: string; rest: string } | null {
  const [whole, code] = /^`([^`\n\0]{1,2000})`/.exec(text) ?? [];
  if (whole === undefined || code === undefined || code.trim() === "") return null;
  // `<file>` is for the reader to fill in.
  if (/<[\w-]+>/.test(code)) return null;
  return { code: code.trim().replace(/^\$ /, ""), rest: text.slice(whole.length).trim() };
}

function scriptCommands({ text, start }: Block, warn: Warn): string[] {
  const lines = text
    .replaceAll("\\\n", "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  // In a transcript, the lines with no prompt are output.
  const prompted = lines.filter((line) => line.startsWith("$ ")).map((line) => line.slice(2));
  const commands = prompted.length > 0 ? prompted : lines;
  const isScript = commands.length > 1 && commands.some((line) => STATEFUL.test(line));
  if (!isScript) {
    for (const line of commands.filter(isSentence)) {
      warn(`${quote(line)} (in the block on line ${start + 1}) is no command, so it is not run.`);
    }
    return commands.filter((line) => !isSentence(line));
  }
  return [`set -e\n${prompted.length > 0 ? prompted.join("\n") : text.trim()}`];
}
