import { join } from "node:path";
import { afterCd } from "../halves/chain.ts";
import { rewriteScripts } from "./rewrite-scripts.ts";
import { openWorktree } from "./worktree.ts";

type Rule = [tool: RegExp, flag: RegExp, instead?: string];

const BASE = String.raw`(?:=\S+| (?!-)\S+)`;
const flag = (pattern: string): RegExp => new RegExp(` (?:${pattern})(?= |$)`, "g");

/** These look for uncommitted changes. A rung runs on a commit, so they find none and pass. */
const BLIND: Rule[] = [
  [/\bvitest\b/, flag("--changed(?= -| *$)")],
  [/\bjest\b|-scripts test\b/, flag("-o|--onlyChanged|--only-changed")],
  [/\bplaywright test\b/, flag("--only-changed(?= -| *$)")],
];

/** These compare with a branch, which says nothing of the change at hand, or with an earlier run. */
const BY_BRANCH: Rule[] = [
  [/\bvitest\b/, flag(`--changed${BASE}`)],
  [/\bjest\b|-scripts test\b/, flag(`--changedSince${BASE}|--lastCommit|--onlyFailures|-f`)],
  [/\bplaywright test\b/, flag(`--only-changed${BASE}|--last-failed`)],
  [
    /\b(?:turbo|pnpm)\b/,
    flag(String.raw`(?:--filter|-F)[ =]["']?[.^]*\[[^\]]+\][.^]*["']?`),
    " --recursive",
  ],
  [/\bturbo\b/, flag("--affected|--recursive")],
  [/\b(?:lerna|yarn workspaces)\b/, flag(`--since(?:=\\S+| (?!-|run )\\S+)?`)],
  [/\bnx affected\b/, flag(`--(?:base|head)${BASE}|--uncommitted|--untracked`)],
  [/\bnx affected:/, / affected:(\S+)/g, " run-many --target=$1"],
  [/\bnx affected\b/, flag("affected"), " run-many"],
];

/** A simple command that checks everything, in place of one that picks by what git says has changed. */
export function widened(command: string): string {
  // With Pawl's variables it does see the change.
  return command.includes("PAWL_") ? command : applied([...BLIND, ...BY_BRANCH], command);
}

export function picksByChange(command: string): boolean {
  return widened(command) !== command;
}

/** A rung of the user's keeps its narrowing, unless that could never see a change. */
export async function withSight(command: string, cwd: string): Promise<string> {
  const { cd, folder, rest } = afterCd(command);
  const { rootPackage } = await openWorktree(join(cwd, folder));
  const scripts = rootPackage?.scripts ?? new Map<string, string>();
  const edited = rewriteScripts(rest, { scripts, edit: (one) => applied(BLIND, one) }) ?? rest;
  return edited === rest ? command : cd + edited;
}

/** A flag counts only in its own tool's call, and not in `jest | grep -o`. */
function applied(rules: Rule[], command: string): string {
  return command.replaceAll(/[^;&|\n]+/g, (call) =>
    rules.reduce(
      (text, [tool, pattern, instead = ""]) =>
        tool.test(text) ? text.replace(pattern, instead) : text,
      call,
    ),
  );
}
