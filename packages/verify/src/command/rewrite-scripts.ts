import type { Scripts } from "../package-json.ts";

export interface Rewriting {
  scripts: Scripts;
  /** What to run in place of a command that calls no script. Null leaves it out. */
  edit: (command: string) => string | null;
  /** The way from the package's folder to its workspace's root, where its tools may be. */
  toRoot?: string;
}

const CALL = /^(npm|pnpm|yarn|bun)( run(?:-script)?)? ([\w:.-]+)(?: --(?= ))?( .*)?$/;

/**
 * The command with `edit` applied to all that it runs. A package script that needs an edit is
 * written out, hooks and all, and any other stays a call. Null if nothing is left.
 */
export function rewriteScripts(command: string, rewriting: Rewriting): string | null {
  let isWrittenOut = false;

  function rewrite(text: string, seen: string[]): string[] {
    const parts = splitAtAnd(text);
    // After a `cd`, a call means another package's script.
    const leaves = parts.findIndex((part) => part.startsWith("cd "));
    const rewritten = parts.flatMap((part, at) =>
      leaves >= 0 && at > leaves ? (rewriting.edit(part) ?? []) : rewriteOne(part, seen),
    );
    return rewritten.join() === parts.join() && parts.length > 0 ? [text] : rewritten;
  }

  function rewriteOne(part: string, seen: string[]): string[] {
    const [, program, , name = "", args = ""] = CALL.exec(part) ?? [];
    const body = rewriting.scripts.get(name);
    const callsElsewhere = / (?:-[wrFC]|--(?:workspaces?|prefix|filter|recursive))\b/.test(args);
    if (body === undefined || seen.includes(name) || callsElsewhere || /[;|]/.test(args))
      return [rewriting.edit(part) ?? []].flat();

    const hook = (prefix: string): string => rewriting.scripts.get(prefix + name) ?? "";
    const texts = [hook("pre"), body + args, hook("post")];
    const [before = [], own = [], after = []] = texts.map((text) => rewrite(text, [...seen, name]));
    if ([before, own, after].every((one, index) => one.join() === texts[index])) return [part];
    if (own.length === 0) return [];

    // npm can leave the hooks out by itself, but then leaves out those of any script that this one calls.
    const keepsCall =
      program === "npm" && args === "" && own.join() === body && !/\bnpm\b|run-/.test(body);
    isWrittenOut ||= !keepsCall || before.length + after.length > 0;
    const scripts = [before, keepsCall ? [`${part} --ignore-scripts`] : own, after];
    return scripts.filter((one) => one.length > 0).map((one) => inOwnShell(one.join(" && ")));
  }

  const text = rewrite(command, []).join(" && ");
  if (text === "") return null;
  const folders = [...new Set(["", rewriting.toRoot ?? ""])];
  const path = folders.map((folder) => `$PWD/${folder && `${folder}/`}node_modules/.bin:`).join("");
  return isWrittenOut ? `export PATH="${path}$PATH" && ${text}` : text;
}

/** What a script does to its shell, such as a `cd`, must not reach the next one. */
function inOwnShell(text: string): string {
  return /[;\n]|\|\||\b(?:cd|export|exit)\b/.test(text) ? `(${text})` : text;
}

/** Splits at each `&&` outside quotes. A text with a subshell or a group stays whole. */
function splitAtAnd(text: string): string[] {
  const bare = text.replaceAll(/"(?:\\.|[^"\\])*"|'[^']*'/g, (quoted) => "_".repeat(quoted.length));
  if (/[(`;\n]|\{ /.test(bare)) return [text];
  const ends = [...[...bare.matchAll(/&&/g)].map(({ index }) => index), text.length];
  return ends
    .map((end, at) => text.slice(at === 0 ? 0 : (ends[at - 1] ?? 0) + 2, end).trim())
    .filter((part) => part !== "");
}
