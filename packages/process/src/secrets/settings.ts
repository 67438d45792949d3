import { parseEnv } from "node:util";
import { tryOr } from "@pawl/errors";

export type Setting = [name: string, value: string];

const name = String.raw`["']?([A-Za-z_][\w.-]{0,100})["']?\]?`;
const quoted = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'`;
/** A colon that assigns, unlike those inside `DB=pg://me:password@host` or `cache: redis:6379`. */
const colon = String.raw`:(?=\s)|(?<![/=:] ?[\w.-]{1,101}):(?!//)`;
const assignment = new RegExp(
  String.raw`(?<![\w.-])${name}[ \t]*(?:=>|:=|=|${colon})[ \t]*(?:(${quoted})|(?=([^\n]{0,4096})))`,
  "g",
);
/** What follows a YAML key on the lines below it: a block of text, or a list. */
const block =
  /^([ \t]*)(?:- )?["']?([\w.-]+)["']?:[ \t]*([|>][-+\d]*)?\n((?:\1(?:[ \t]+|- ).*\n?)+)/gm;
/** Every value in a group with such a name is a secret, whatever its own key is called. */
const groupName = String.raw`(?:secrets|tokens|passwords|(?:api_?)?keys)`;
const isGroupName = new RegExp(`^${groupName}$`, "i");
/** Such a group in braces, as a section, and indented. Each has its text in its last group. */
const groups = [
  String.raw`\b${groupName}["']?[ \t]*(?:=>|=|:)\s*\{((?:"[^"\n]*"|[^{}"]){0,10000})`,
  String.raw`^[ \t]*\[(?:[\w.-]+\.)?${groupName}\].*\n((?:(?![ \t]*\[).*\n?)*)`,
  String.raw`^([ \t]*)["']?${groupName}["']?:[ \t]*(?:#.*)?\n((?:\1[ \t].*\n?|[ \t]*\n)+)`,
].map((pattern) => new RegExp(pattern, "gim"));
/** A list in brackets, which may run over several lines. */
const list = new RegExp(
  String.raw`(?<![\w.-])${name}[ \t]*(?:=>|=|:)\s*\[((?:"[^"\n]*"|[^[\]{}"]){0,10000})\]`,
  "g",
);
const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
/** Each has the name in its first group and the value in its second. */
const otherSyntaxes = [
  /<([\w.-]+)>([^<>\n]+)<\//g,
  /\b(?:key|name)="([^"]+)"\s+value="([^"]+)"/g,
  /<key>([^<]+)<\/key>\s*<string>([^<]+)</g,
  /\(\s*["'](\w+)["']\s*,\s*["']([^"'\n]+)["']\s*\)/g,
  /\b(password|token)[ \t]+(\S+)[ \t]*$/gm,
];

/**
 * The names and values in a settings file. Such a file may be JSON, YAML, TOML, INI, XML or code,
 * and may be broken, so this goes by how they all write a setting and never fails.
 */
export function settingsIn(text: string): Setting[] {
  const settings = jsonSettings(text);
  if (settings !== null) return settings;
  const grouped = groups
    .flatMap((group) => [...text.matchAll(group)])
    .flatMap((match) => assignments(match.at(-1) ?? ""));
  return [
    ...assignments(text),
    ...grouped.map(([key, value]): Setting => [`secret_${key}`, value]),
    ...[...text.matchAll(list)].flatMap(([, key = "", items = ""]) =>
      named(key, (items.match(new RegExp(quoted, "g")) ?? []).flatMap(readQuoted)),
    ),
    ...blockSettings(text),
    ...otherSyntaxes.flatMap((syntax) =>
      [...text.matchAll(syntax)].flatMap(([, key = "", value = ""]) =>
        named(key, [
          value,
          value.replace(/&(\w+);/g, (all, sign: string) => entities[sign] ?? all),
        ]),
      ),
    ),
  ];
}

function assignments(text: string): Setting[] {
  return [...text.matchAll(assignment)].flatMap(([, key = "", inQuotes, bare = ""]) =>
    named(key, inQuotes === undefined ? readBare(bare) : readQuoted(inQuotes)),
  );
}

function named(key: string, values: readonly string[]): Setting[] {
  return values.map((value) => [key, value]);
}

export function dotenvSettings(text: string): Setting[] {
  return Object.entries(parseEnv(text)).map(([key, value = ""]) => [key, value]);
}

/** Null if it is not JSON. */
function jsonSettings(text: string): Setting[] | null {
  const flatten = (key: string, value: unknown): Setting[] => {
    if (typeof value === "string" || typeof value === "number") return [[key, String(value)]];
    if (Array.isArray(value)) return value.flatMap((item) => flatten(key, item));
    const prefix = isGroupName.test(key) ? "secret_" : "";
    return Object.entries(value ?? {}).flatMap(([inner, item]) => flatten(prefix + inner, item));
  };
  return /^\s*[[{]/.test(text) ? tryOr(null, () => flatten("", JSON.parse(text))) : null;
}

function readQuoted(literal: string): string[] {
  if (/^("""|''')/.test(literal)) return [literal.slice(3, -3)];
  const inner = literal.slice(1, -1);
  const unescaped = literal.startsWith("'")
    ? inner.replaceAll("''", "'")
    : inner.replace(/\\(.)/g, (_, sign: string) => (sign === "n" ? "\n" : sign));
  return [inner, unescaped];
}

function readBare(rest: string): string[] {
  const value = rest.replace(/\s+[#;].*|^[#;]\s.*/, "").trim();
  if (value.startsWith("[")) return value.replace(/\].*/, "").split(/[\s["',]+/);
  // A value that code computes is no literal.
  if (/^[{|>]|^[\w.]+[([]|^(?:process|os|import|env|self|this)\./.test(value)) return [];
  return [value, value.replace(/\s*[,;}].*/, "")];
}

function blockSettings(text: string): Setting[] {
  return [...text.matchAll(block)].flatMap(([, , key = "", isText, body = ""]) => {
    const lines = body.split("\n").map((line) => line.trim().replace(/^- (["']?)(.*)\1$/, "$2"));
    const own = lines.filter((line) => isText || !/:(\s|$)|^#/.test(line));
    const isMap = !isText && /^[^\n]*:(\s|$)/.test(body);
    return isMap ? blockSettings(body) : own.map((line): Setting => [key, line]);
  });
}
