import { posix } from "node:path";
import type { Worktree } from "../command/worktree.ts";
import { parsePackageJson, type Package } from "../package-json.ts";
import { folderOfCd, splitChain, withoutParentheses } from "./chain.ts";

/** One of the commands of `a && b`, made fit to run by itself from the root. */
export interface Half {
  command: string;
  /** The package's script that it was taken from, whose variables it needs. */
  script?: { name: string; of: Package };
}

/** Where a command stands in a chain. */
interface Place extends Pick<Half, "script"> {
  /** The earlier commands that it relies on. */
  before: string[];
  /** Null after a `cd` that only the shell can follow. */
  folder: string | null;
  depth: number;
}

const SETS_UP_SHELL =
  /^(?:cd|pushd|popd|export|source|\.|set|unset|umask|ulimit|eval|trap|alias|nvm)(?:\s|$)|^\w+=(?:\$\(.*\)|"[^"]*"|'[^']*'|\S*)$/;
const CONDITION = /^(?:test|\[|command -v|which)\s/;
const RUNS_SCRIPT =
  /^(?:npm(?: -s| --silent)?(?: run(?:-script)?|(?= test\b))|pnpm(?: run)?|yarn(?: run)?|bun run)(?: -s| --silent)? ([\w:.-]+)(?: -s| --silent)?$/;
const MAX_DEPTH = 8;

/** The halves of a command and of the package scripts that it runs. One, if it has no `&&`. */
export function halvesOf(command: string, worktree: Pick<Worktree, "read">): Promise<Half[]> {
  async function split(text: string, start: Place): Promise<Half[]> {
    const halves: Half[] = [];
    const place = { ...start, before: [...start.before], depth: start.depth + 1 };
    const conditions: string[] = [];
    for (const piece of splitChain(withoutParentheses(text.trim()))) {
      if (SETS_UP_SHELL.test(piece)) {
        place.before.push(...conditions.splice(0), piece);
        if (/^(?:cd|pushd|popd)\b/.test(piece)) place.folder = folderAfter(place.folder, piece);
      } else if (CONDITION.test(piece)) {
        halves.push(halfOf(piece, place));
        conditions.push(piece);
      } else {
        // A condition may be what makes the next command safe to run.
        place.before.push(...conditions.splice(0));
        const inner = place.depth < MAX_DEPTH ? await inside(piece, place) : [];
        halves.push(...(inner.length > 1 ? inner : [halfOf(piece, place)]));
      }
    }
    return halves;
  }

  async function inside(piece: string, place: Place): Promise<Half[]> {
    if (withoutParentheses(piece) !== piece) return split(piece, place);
    const [, name] = RUNS_SCRIPT.exec(piece) ?? [];
    const { folder } = place;
    if (name === undefined || folder === null) return [];
    const manifest = parsePackageJson(await worktree.read(posix.join(folder, "package.json")));
    // Under Yarn's Plug'n'Play, only Yarn can find a script's programs.
    if (!manifest?.scripts.has(name) || (await hasPlugAndPlay(folder))) return [];
    const halves: Half[] = [];
    for (const each of [`pre${name}`, name, `post${name}`]) {
      const text = manifest.scripts.get(each);
      if (text === undefined) continue;
      // Only the package manager knows all of its variables.
      if (/\$\{?npm_/.test(text)) return [];
      const script = { name: each, of: { ...manifest, folder } };
      halves.push(...(await split(text, { ...place, script })));
    }
    return halves;
  }

  async function hasPlugAndPlay(folder: string): Promise<boolean> {
    for (const each of new Set([folder, "."])) {
      const lock = await worktree.read(posix.join(each, ".yarnrc.yml"));
      if (lock !== null && !/^nodeLinker:\s*"?(?:node-modules|pnpm)/m.test(lock)) return true;
    }
    return false;
  }

  return split(command, { before: [], folder: ".", depth: 0 });
}

function halfOf(piece: string, { before, script }: Place): Half {
  return { command: [...before, piece].join(" && "), script };
}

function folderAfter(folder: string | null, piece: string): string | null {
  const relative = folderOfCd(piece);
  return folder === null || relative === null ? null : posix.join(folder, relative, ".");
}
