import type { FileChange, Finding, GuardedChange } from "@pawl/engine/ports";
import { outlineOf } from "./outline/outline.ts";
import { splitSource } from "./outline/split-source.ts";
import { languageOf } from "./paths.ts";

const SUPPRESSION =
  /@ts-(?:ignore|expect-error|nocheck)|(?:es|ox)lint-disable|(?:biome|prettier)-ignore|\bnoqa\b|\btype: *ignore|\bnolint\b|#!?\[allow\(/g;

export async function newSuppressions(
  { from, to }: FileChange,
  change: GuardedChange,
): Promise<Finding[]> {
  if (to === null) return [];
  const now = await suppressionsIn(to, await change.after.read(to));
  if (now.length === 0) return [];
  const then = from === null ? [] : await suppressionsIn(from, await change.before.read(from));
  const added = [...new Set(now)].filter((word) => count(now, word) > count(then, word));
  if (added.length === 0) return [];
  const words = added.map((word) => `\`${word}\``).join(", ");
  return [{ kind: "suppression", weight: "flag", file: to, message: `${to} gains ${words}.` }];
}

async function suppressionsIn(path: string, text: string | null): Promise<string[]> {
  if (text === null || text.search(SUPPRESSION) === -1) return [];
  return (await whereTheyCount(path, text)).match(SUPPRESSION) ?? [];
}

async function whereTheyCount(path: string, text: string): Promise<string> {
  const language = languageOf(path);
  if (language === null) return text;
  if (language === "javascript") return (await outlineOf(path, text))?.comments ?? text;
  const { code, comments } = splitSource(text, language);
  return language === "rust" ? code : comments;
}

function count(words: string[], word: string): number {
  return words.filter((one) => one === word).length;
}
