import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";

// A mark is a random name in a git folder. It goes along with a move or a copy, and never with a clone.

export interface Mark {
  id: string;
  /** Differs between a folder and its copy, and survives a rename. */
  stamp: string;
}

const markFile = (commonDir: string): string => path.join(commonDir, "pawl-id");

/** Null if there is none, or a crash has left only a part of it. */
export function readMark(commonDir: string): Mark | null {
  return tryOr(null, () => {
    const id = /^([0-9a-f]{32})\n$/.exec(readFileSync(markFile(commonDir), "utf8"))?.[1];
    const { dev, ino } = statSync(commonDir, { bigint: true });
    // A new folder may get the inode of one that was deleted.
    const { ctimeNs } = statSync(markFile(commonDir), { bigint: true });
    return id === undefined ? null : { id, stamp: `${dev}:${ino}:${ctimeNs}` };
  });
}

/** Gives the repository a new mark. Null if it cannot be written to. */
export function writeMark(commonDir: string): Mark | null {
  return tryOr(null, () => {
    // A copy made of hard links shares the file with its original.
    rmSync(markFile(commonDir), { force: true });
    writeFileSync(markFile(commonDir), `${randomBytes(16).toString("hex")}\n`, { flush: true });
    return readMark(commonDir);
  });
}
