import { closeSync, openSync, readFileSync, readSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import { isToolFolder, isToolFolderName } from "@pawl/contents";
import type { Workspace } from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";
import {
  secretsInFile,
  secretsInLargeFile,
  secretsInVariables,
  valuesOf,
  type Environment,
  type Secret,
} from "@pawl/process";
import { entriesIn } from "./paths.ts";

type Copy = Workspace["copy"][number];

/** A larger file is searched a piece at a time. */
const pieceBytes = 1024 * 1024;
/** After this many files, only those whose names suggest settings or keys are read. */
const mostFiles = 500;
const telltale =
  /(?:^|[/._-])(?:env|secrets?|credentials?|tokens?|keys?|passwords?|auth|config|settings)(?:[/._-]|$)|\.(?:pem|p12|pfx|tfvars)$|(?:npmrc|netrc|pgpass|id_\w+)$/i;
/** How long the list of a large folder's files is trusted. */
const listingMs = 10 * 60_000;

const listings = new Map<string, { at: number; files: Copy[] }>();
const readings = new Map<string, { fingerprint: string; secrets: Secret[] }>();

/** The values to mask: of secret-looking variables, and of the files that are copied in. */
export function secretsOf(env: Environment, copies: Workspace["copy"]): Promise<string[]> {
  return Promise.resolve(valuesOf(readSecrets(env, copies)));
}

/** The same secrets with their sources. A file is read again only once it has changed. */
export function readSecrets(env: Environment, copies: Workspace["copy"]): Secret[] {
  const own = copies.filter(({ to }) => !to.split("/").some(isToolFolderName));
  return [...secretsInVariables(env), ...worthReading(own).flatMap(filesOf).flatMap(secretsIn)];
}

function filesOf(copy: Copy): Copy[] {
  if (!statOf(copy.from)?.isDirectory()) return [copy];
  const key = `${copy.from}\0${copy.to}`;
  const listed = listings.get(key);
  if (listed && Date.now() - listed.at < listingMs) return listed.files;
  const all = walk(copy);
  const files = worthReading(all);
  if (all.length > mostFiles) remember(listings, key, { at: Date.now(), files });
  return files;
}

/** The nearest files first. Dependencies and caches hold nothing of the user's. */
function walk(top: Copy): Copy[] {
  const [folders, files] = [[top], [] as Copy[]];
  for (const { from, to } of folders) {
    const entries = entriesIn(from);
    if (isToolFolder(entries.map(({ name }) => name))) continue;
    for (const entry of entries) {
      const copy = { from: path.join(from, entry.name), to: path.posix.join(to, entry.name) };
      if (!entry.isDirectory()) files.push(copy);
      else if (entry.name !== ".git" && !isToolFolderName(entry.name)) folders.push(copy);
    }
  }
  return files;
}

function worthReading(files: Copy[]): Copy[] {
  const later = files.slice(mostFiles).filter(({ to }) => telltale.test(path.basename(to)));
  return [...files.slice(0, mostFiles), ...later.slice(0, mostFiles)];
}

function secretsIn({ from, to }: Copy): Secret[] {
  const stats = statOf(from);
  if (!stats?.isFile()) return [];
  const key = `${from}\0${to}`;
  const fingerprint = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  const known = readings.get(key);
  if (known?.fingerprint === fingerprint) return known.secrets;
  const secrets =
    stats.size > pieceBytes
      ? tryOr([], () => secretsInLargeFile(to, piecesOf(from)))
      : secretsInWhole({ from, to });
  remember(readings, key, { fingerprint, secrets });
  return secrets;
}

function secretsInWhole({ from, to }: Copy): Secret[] {
  const bytes = tryOr(Buffer.alloc(0), () => readFileSync(from));
  // Either name may be the one that tells its format.
  const names = new Set([to, path.posix.join(path.posix.dirname(to), path.basename(from))]);
  return [...names].flatMap((name) => secretsInFile(name, bytes));
}

/** Each piece is good until the next is read. */
function* piecesOf(file: string): Generator<Buffer> {
  const [descriptor, buffer] = [openSync(file, "r"), Buffer.allocUnsafe(pieceBytes)];
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** The cache is bounded, since a worker puts the copied files in a new folder for each job. */
function remember<Value>(cache: Map<string, Value>, key: string, value: Value): void {
  if (cache.size > 4 * mostFiles) cache.clear();
  cache.set(key, value);
}

/** A file that cannot be read cannot be copied either, and the copy reports it. */
function statOf(file: string): Stats | undefined {
  return tryOr(undefined, () => statSync(file));
}
