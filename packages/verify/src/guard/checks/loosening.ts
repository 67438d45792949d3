import { posix } from "node:path";

/** A file, a key or a table that lists what a tool leaves out. */
const LEAVES_OUT = /ignore|exclu[ds]|omit|disable|suppress|skip|deselect|norecurse/i;
/** One that lists what it looks at. */
const TAKES_IN =
  /^(?:include|files|select|extend-select|extends|testMatch|testRegex|testpaths|python_files|roots|spec)$/i;
const OFF = /^(?:off|warn|allow|none|0|false)$/i;
const ON = /^(?:error|deny|forbid|2|true)$/i;
/** For these keys it is `true` that turns a check off. */
const PERMITS = /^(?:allow(?!Js|Import|Synthetic|Arbitrary)|no_?check|passWithNoTests)/i;
const ABOUT_RULES = /rule|lint|strict|^no[A-Z_]|check|warn|disallow|bail|forbid/i;
const THRESHOLD = /threshold|fail.under|^(?:lines|branches|functions|statements)$/i;
/** A formatter's other options only say what the right format is. */
const FORMATTER = /prettier|editorconfig|rustfmt/;

/** A value, and the keys that lead to it. */
interface Setting {
  keys: string[];
  value: string;
}

/** Whether a tool's configuration asks for less than it did: a rule is off, or more is left out. */
export function isLoosened(path: string, before: string | null, after: string | null): boolean {
  if (after === null) return !FORMATTER.test(path) && !LEAVES_OUT.test(posix.basename(path));
  const [old, now] = [settingsIn(path, before ?? ""), settingsIn(path, after)];
  const added = now.filter((one) => !old.some((other) => isSame(one, other)));
  const lost = old.filter((one) => !now.some((other) => isSame(one, other)));
  const isUnder = ({ keys }: Setting, pattern: RegExp): boolean =>
    keys.some((key) => pattern.test(key));
  if (added.some((one) => isUnder(one, LEAVES_OUT) && !OFF.test(one.value))) return true;
  if (FORMATTER.test(path)) return false;

  const valueNow = ({ keys }: Setting): string | undefined =>
    now.find((one) => one.keys.join() === keys.join())?.value;
  const turnsOff = (one: Setting): boolean =>
    isUnder(one, PERMITS)
      ? ON.test(one.value)
      : OFF.test(one.value) &&
        (isUnder(one, ABOUT_RULES) || /^(?:off|warn|allow)$/.test(one.value));
  const wasOn = (one: Setting): boolean =>
    ON.test(one.value) &&
    !isUnder(one, PERMITS) &&
    !isUnder(one, LEAVES_OUT) &&
    (isUnder(one, ABOUT_RULES) || /^(?:error|deny)$/.test(one.value));
  const takenIn = (all: Setting[]): number => all.filter((one) => isUnder(one, TAKES_IN)).length;
  return (
    added.some(turnsOff) ||
    lost.some(wasOn) ||
    lost.some((one) => isUnder(one, THRESHOLD) && !(Number(valueNow(one)) >= Number(one.value))) ||
    takenIn(now) < takenIn(old) ||
    (before !== null &&
      takenIn(old) === 0 &&
      added.some((one) => isUnder(one, TAKES_IN) && !isUnder(one, /^extend/))) ||
    added.some(
      (one) =>
        isUnder(one, /^addopts$|^script-?shell$/i) &&
        (/shell/i.test(one.keys.join()) || /^-k|--ignore|--deselect|^-m/.test(one.value)),
    )
  );
}

function isSame(one: Setting, other: Setting): boolean {
  return one.value === other.value && one.keys.join() === other.keys.join();
}

/**
 * Reads JSON, YAML, TOML, INI and the objects in a script alike, and only roughly: a word before a
 * colon or an equals sign is a key, and any other word is a value of the keys that are open.
 */
function settingsIn(path: string, text: string): Setting[] {
  const settings: Setting[] = [];
  const name = posix.basename(path);
  const ofFile = LEAVES_OUT.test(name) ? [name] : [];
  let open: { key: string; depth: number; indent: number }[] = [];
  let [table, depth] = [[] as string[], 0];
  for (const line of text
    .replace(/^\s*(?:#|\/\/|import\b).*$/gm, "")
    .split("\n")
    .slice(0, 2000)) {
    const header = depth === 0 ? /^\[+([a-z][\w.:*-]*)\]+\s*$/i.exec(line)?.[1] : undefined;
    if (header !== undefined) {
      [table, open] = [header.split("."), []];
      continue;
    }
    const indent = line.search(/\S/) + (/^\s*- /.test(line) ? 1 : 0);
    if (depth === 0 && line.trim() !== "") open = open.filter((one) => one.indent < indent);
    for (const { 0: token, 1: word, 2: quoted, 3: sign } of line.matchAll(
      /[[\]{}]|(?:([\w@$*./!-]+)|["'`]([^"'`]*)["'`])(\s*[:=])?/g,
    )) {
      const value = word ?? quoted;
      if (value === undefined) {
        depth = Math.max(0, depth + ("[{".includes(token) ? 1 : -1));
        open = open.filter((one) => one.depth <= depth);
      } else if (sign && !/^(?:module\.exports|exports|config)$/.test(value)) {
        open = [
          ...open.filter((one) => one.depth < depth || (depth === 0 && one.indent < indent)),
          { key: value, depth, indent },
        ];
      } else if (value !== "-")
        settings.push({ keys: [...ofFile, ...table, ...open.map(({ key }) => key)], value });
    }
  }
  return settings;
}
