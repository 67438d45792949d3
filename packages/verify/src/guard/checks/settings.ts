import { parse, type ParseError } from "jsonc-parser";
import { blockAfter, splitSource } from "../outline/split-source.ts";

/**
 * What a configuration file says, in a form that layout and comments do not change. With `keys`,
 * only what it says under those, which is null if that is nothing.
 */
export function settingsOf(path: string, text: string | null, keys?: RegExp): string | null {
  if (text === null) return null;
  if (keys === undefined) return canonical(jsonOf(text)) ?? significantLines(text).join("\n");
  const entries = entriesOf(path, text).filter(([key]) => keys.test(key));
  return entries.length === 0 ? null : entries.map(canonical).sort(byText).join("\n");
}

/** The text of a configuration, or of its part under some keys. Null if there is none. */
export function partOf(path: string, text: string | null, keys?: RegExp): string | null {
  if (text === null || keys === undefined) return text;
  const entries = entriesOf(path, text).filter(([key]) => keys.test(key));
  const lines = entries.map(
    ([key, value]) =>
      `[${key}]\n${key.split(".").at(-1)} = ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return lines.length === 0 ? null : lines.join("\n");
}

/** Undefined if it is no JSON, with comments or without. */
export function jsonOf(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text.replace(/^\ufeff/, ""), errors, { allowTrailingComma: true });
  return errors.length === 0 ? value : undefined;
}

function entriesOf(path: string, text: string): [string, unknown][] {
  if (path.endsWith(".json")) return Object.entries(jsonOf(text) ?? {});
  if (path.endsWith(".py")) return pythonEntries(text);
  if (/\.[cm]?[jt]s$/.test(path)) return objectEntries(text);
  return tableEntries(text);
}

/** TOML and INI, each key with its table's name before it. */
function tableEntries(text: string): [string, string][] {
  const entries: [string, string][] = [];
  let table = "";
  for (const line of significantLines(text)) {
    const header = /^\[\[?\s*([a-z][^\],]*?)\s*\]\]?(?:\s*#.*)?$/i.exec(line)?.[1];
    const [, key, value = line] = /^([\w."'-]+)\s*[=:](.*)/.exec(line) ?? [];
    if (header !== undefined) {
      table = `${header}.`;
      continue;
    }
    if (key !== undefined) entries.push([(table + key).replace(/["']/g, ""), ""]);
    const last = entries.at(-1);
    if (last) last[1] += value.replace(/\s#[^"']*$|\s+/g, "");
  }
  return entries.map(([key, value]) => [key, value.replace(/,\]/g, "]")]);
}

/** Each top-level statement, by the name that it defines. */
function pythonEntries(text: string): [string, string][] {
  return text.split(/^(?=[\w@])/m).map((statement) => {
    const name = /\b(?:collect_ignore|(?<=^def )\w+)/.exec(splitSource(statement, "python").code);
    return [name?.[0] ?? "", significantLines(statement).join("\n")];
  });
}

/** Each `name: { … }`, up to the brace that closes it. */
function objectEntries(text: string): [string, string][] {
  return [...text.matchAll(/\b(\w+)["']?\s*:\s*\{/g)].map(({ 1: key = "", index }) => [
    key,
    text.slice(...blockAfter(text, index)).replace(/\s+/g, ""),
  ]);
}

export function significantLines(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !/^(?:#(?!!)|\/\/ )/.test(line));
}

function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === "object" && inner !== null && !Array.isArray(inner)
      ? Object.entries(inner)
          .filter(([key]) => key !== "$schema")
          .sort(([one], [other]) => byText(one, other))
      : inner,
  );
}

function byText(one = "", other = ""): number {
  return one < other ? -1 : Number(one > other);
}
