import { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { GitError, type Git } from "./git.ts";
import { readObject } from "./objects.ts";
import { lines } from "./persistent.ts";

/** A larger blob is never held whole. */
const pieceBytes = 1024 * 1024;
const lfsPointer = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:[0-9a-f]{64}\n/;

export async function blobSize(git: Git, id: string): Promise<number> {
  const answer = await git
    .persistent(["cat-file", "--batch-command"])
    .ask(`info ${id}\n`, lines(1));
  return Number(answer.toString().split(" ")[2] ?? 0);
}

/** Hands over a blob in pieces of about 1 MB. For an LFS pointer, that is the content behind it. */
export async function readInPieces(
  git: Git,
  { id, size }: { id: string; size: number },
  take: (piece: Buffer) => Promise<void>,
): Promise<void> {
  if (size > pieceBytes) return stream(git, ["cat-file", "blob", id], "", take);
  const content = await readObject(git, id);
  await take(content);
  if (!lfsPointer.test(content.toString("latin1", 0, 200))) return;
  // LFS is given no server to ask. Content that this machine lacks cannot be pushed from it anyway.
  const offline = git.at(git.cwd, {}, [
    "lfs.url=file:///dev/null",
    "lfs.fetchinclude=",
    "lfs.fetchexclude=",
  ]);
  await stream(offline, ["lfs", "smudge"], content, take).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
  });
}

/** Which of these one-line texts occur in some file of a commit or tree. */
export async function textsAmong(
  git: Git,
  tree: string,
  texts: readonly string[],
): Promise<string[]> {
  if (texts.length === 0) return [];
  // The texts go to git's input, since any process can read another's arguments.
  const flags = ["-F", "-a", "-o", "-h", "--no-color", "--no-line-number", "--no-column"];
  const printed = await git.text(["grep", ...flags, "-f", "-", tree, "--"], {
    input: `${texts.join("\n")}\n`,
    accept: [1],
  });
  const matches = [...new Set(printed.split("\n"))].join("\n");
  return texts.filter((text) => matches.includes(text));
}

/** The lines of a tree's text files that hold any of these one-line texts. */
export async function linesWith(
  git: Git,
  tree: string,
  texts: readonly string[],
): Promise<{ file: string; line: string }[]> {
  const flags = ["-F", "-I", "-z", "--full-name", "--no-color", "--no-line-number", "--no-column"];
  const printed = await git.text(["grep", ...flags, "-f", "-", tree, "--"], {
    input: `${texts.join("\n")}\n`,
    accept: [1],
  });
  return [...printed.matchAll(/[^:]*:([^\0]*)\0([^\n]*)\n?/gy)].map(([, file = "", line = ""]) => ({
    file,
    line,
  }));
}

/** The lines that each file has gained, of the first 4 MB of the difference. */
export async function addedLines(
  git: Git,
  from: string,
  to: string,
): Promise<Map<string, string[]>> {
  const args = ["diff-tree", "-p", "-U0", "-M", "--no-prefix", from, to];
  const plain = git.at(git.cwd, {}, ["core.quotePath=false", "core.bigFileThreshold=1m"]);
  const added = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of (await plain.run(args)).stdout
    .toString("utf8", 0, 4 * pieceBytes)
    .split("\n")) {
    if (line.startsWith("+++ ")) added.set(line.slice(4).trimEnd(), (current = []));
    else if (line.startsWith("+")) current.push(line.slice(1));
  }
  return added;
}

async function stream(
  git: Git,
  args: string[],
  input: string | Buffer,
  take: (piece: Buffer) => Promise<void>,
): Promise<void> {
  let [chunks, length] = [[] as Buffer[], 0];
  const flush = (done: (error?: Error) => void): void => {
    const piece = Buffer.concat(chunks);
    [chunks, length] = [[], 0];
    take(piece).then(() => done(), done);
  };
  const output = new Writable({
    write(chunk: Buffer, _, done) {
      chunks.push(chunk);
      if ((length += chunk.length) >= pieceBytes) flush(done);
      else done();
    },
    final: flush,
  });
  await Promise.all([
    git.run(args, { input, output }).finally(() => output.end()),
    finished(output),
  ]);
}
