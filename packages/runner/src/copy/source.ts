import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import path from "node:path";
import type { Workspace } from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";
import { filesAt, type Git } from "@pawl/git";
import { isWithin } from "@pawl/process";
import { readChunkSync } from "read-chunk";
import { holderAmong } from "../paths.ts";

/** One thing to make in a worktree, at the relative path `to`. */
export type Item =
  | { kind: "folder" | "file"; to: string; from: string; mode: number; size: number }
  | { kind: "link"; to: string; target: string };

/** How ELF and Mach-O files begin. */
const programMagic = ["7f454c46", "cffaedfe", "cafebabe"];

/**
 * Reads the files of `copy`. A link stays a link wherever a write through it cannot reach the
 * user's files. Otherwise what it leads to is copied in its place.
 */
export class CopySource {
  readonly #git: Git;
  readonly #checkout: string | undefined;
  /** Where in the worktree each copied path is. */
  readonly #places: Map<string, string>;
  readonly #copyOf: (file: string) => string | undefined;

  constructor(git: Git, copies: Workspace["copy"]) {
    this.#git = git;
    const checkout = copies[0]?.checkout;
    this.#checkout = checkout && realpathSync(checkout);
    this.#places = new Map(copies.map(({ from, to }) => [realPlace(from), to]));
    this.#copyOf = holderAmong(this.#places.keys());
  }

  /** The item for a path, and then those for all that is in it. */
  async *items(
    from: string,
    to: string,
    followed = new Map<string, string>(),
  ): AsyncIterable<Item> {
    const item = await this.item(from, to, followed);
    if (item) yield item;
    if (item?.kind !== "folder") return;
    const inner = item.from === from ? followed : new Map(followed).set(item.from, to);
    for (const name of readdirSync(item.from))
      yield* this.items(path.join(item.from, name), `${to}/${name}`, inner);
  }

  /** Null for what cannot be copied, such as a socket. `followed` are the places of linked folders. */
  async item(from: string, to: string, followed = new Map<string, string>()): Promise<Item | null> {
    const stats = lstatSync(from);
    if (stats.isSymbolicLink()) return this.#link(realPlace(from), to, followed);
    if (!stats.isDirectory() && !stats.isFile()) return null;
    const kind = stats.isFile() ? "file" : "folder";
    return { kind, from, to, mode: stats.mode & 0o777, size: stats.size };
  }

  async #link(from: string, to: string, followed: Map<string, string>): Promise<Item | null> {
    const written = path.resolve(path.dirname(from), readlinkSync(from));
    const real = existsSync(from) ? realpathSync(from) : null;
    // The link may reach its target through other links, so each spelling of the target is tried.
    for (const target of [written, realPlace(written), real ?? written]) {
      const place = await this.#placeOf(target, followed, real !== null);
      if (place === null || place === to) continue;
      const relative = path.relative(path.dirname(`/${to}`), `/${place}`);
      return { kind: "link", to, target: relative || "." };
    }

    const asItIs: Item = { kind: "link", to, target: written };
    // A write through a link that leads nowhere would create its target.
    if (real === null) return isWritable(path.dirname(written)) ? null : asItIs;
    const stats = lstatSync(real);
    // A program finds its libraries by its own place, as a virtual environment's Python does.
    if (stats.isFile() ? isProgram(real) : !stats.isDirectory()) return asItIs;
    if (!isWritable(real) && stats.uid !== process.getuid?.()) return asItIs;
    if (isWithin(from, real)) throw new Error(`the link ${from} leads to a folder that holds it`);
    return this.item(real, to, followed);
  }

  /** Where the worktree has its own version of a path, if it has one. */
  async #placeOf(
    file: string,
    followed: Map<string, string>,
    exists: boolean,
  ): Promise<string | null> {
    const holder = this.#copyOf(file) ?? holderAmong(followed.keys())(file);
    if (holder !== undefined)
      return (this.#places.get(holder) ?? followed.get(holder)) + file.slice(holder.length);
    if (this.#checkout === undefined || !isWithin(file, this.#checkout)) return null;
    const place = path.relative(this.#checkout, file);
    if (place === "" || !exists) return place;
    const tracked = await filesAt(this.#git, "HEAD").list(path.dirname(place));
    return tracked.includes(path.basename(place)) ? place : null;
  }
}

/** The path without any link on the way to it. It may itself be one. */
function realPlace(file: string): string {
  const folder = path.dirname(file);
  return existsSync(folder) ? path.join(realpathSync(folder), path.basename(file)) : file;
}

function isWritable(file: string): boolean {
  return tryOr(false, () => accessSync(file, constants.W_OK) === undefined);
}

function isProgram(file: string): boolean {
  return programMagic.includes(Buffer.from(readChunkSync(file, { length: 4 })).toString("hex"));
}
