/** How the project calls a tool, so that a narrower command can call it the same way. */
export interface ToolCall {
  /**
   * The start of a command for the tool: the project's variables and launcher (such as `uv run`),
   * or else `launcher`, and those of `options` that the project passes. Each option is a pattern,
   * and ends in `!` if it takes no value.
   */
  start(launcher: string, ...options: string[]): string;
  /** The project's own call, or null if it has none or several. */
  whole(launcher: string): string | null;
}

/** One call of a tool. Its words are as they were written, quotes included. */
export interface PlainCall {
  variables: string[];
  launcher: string[];
  args: string[];
}

const WORD = /(?:[^\s'"\\$`;&|<>()#]|'[^']*'|"[^"\\$`]*")+/g;
const LAUNCHER =
  /^(?:|npx(?: --no(?:-install)?)?|bunx|(?:pnpm|yarn)(?: exec)?|(?:(?:uv|poetry|pdm|pipenv|hatch) run(?: --[\w-]+)*)?(?: ?\S*python[\d.]* -m)?)$/;

export function toolCall(name: string, scripts: string[]): ToolCall {
  const commands = new Set(scripts.flatMap((text) => text.split(/&&|;/)).map((one) => one.trim()));
  const calls = [...commands].flatMap((command) => plainCall(name, command) ?? []);
  const call = calls.length === 1 ? calls[0] : undefined;
  const words = (launcher: string, args: string[]): string =>
    [...(call?.variables ?? []), call?.launcher.join(" ") || launcher, name, ...args]
      .filter(Boolean)
      .join(" ");
  return {
    start: (launcher, ...options) => words(launcher, pick(call?.args ?? [], options)),
    whole: (launcher) => (call === undefined ? null : words(launcher, call.args)),
  };
}

/** Null unless the text is one call of the tool, with no operator, expansion or redirection. */
export function plainCall(name: string, text: string): PlainCall | null {
  const words = plainWords(text) ?? [];
  const [program, subcommand] = name.split(" ");
  const at = words.findIndex((word) => word === program);
  const first = words.findIndex((word) => !/^\w+=/.test(word));
  const launcher = words.slice(first, at);
  if (at < 0 || !LAUNCHER.test(launcher.join(" "))) return null;
  const args = words.slice(at + 1);
  const sub = subcommand === undefined ? null : args.indexOf(subcommand);
  if (sub === -1) return null;
  return { variables: words.slice(0, first), launcher, args: args.filter((_, n) => n !== sub) };
}

/** Null if the text has an operator, an expansion or a redirection. */
export function plainWords(text: string): string[] | null {
  return /^[ \t]*$/.test(text.trim().replace(WORD, "")) ? text.match(WORD) : null;
}

function pick(args: string[], options: string[]): string[] {
  return args.flatMap((arg, n) => {
    const option = options.find((one) => new RegExp(`^${one.replace(/!$/, "")}(?:=|$)`).test(arg));
    if (option === undefined) return [];
    return option.endsWith("!") || arg.includes("=") ? [arg] : args.slice(n, n + 2);
  });
}
