import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { lstat, mkdtemp, readdir, readFile, readlink, realpath, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Git } from "@pawl/git";
import { PawlError } from "@pawl/host";
import { digest, isWithin } from "@pawl/process";
import { decodeText } from "@pawl/process/text";
import { parseSuite, type SuiteFile } from "./schema.ts";

/** A file that goes into the root of each trial's repository. */
export interface GivenFile {
  name: string;
  text: string;
}

export interface Suite extends Pick<SuiteFile, "graders" | "config"> {
  name: string;
  folder: string;
  requirements: GivenFile;
  plan: GivenFile | null;
  fixture: { folder: string; files: string[] } | null;
  /** A digest of everything that an agent is given. Trials with another digest are not comparable. */
  workDigest: string;
  /** A digest of the whole folder, since a grader may read any of it. */
  gradingDigest: string;
}

type PathKey = "requirements" | "plan" | "fixture";

const HIDDEN = ["graders", "reference"];

/** `reports` are an eval's own files, which may lie in the suite or its fixture and are part of neither. */
export async function loadSuite(
  git: Git,
  folder: string,
  reports: readonly string[] = [],
): Promise<Suite> {
  const filesIn = async (root: string): Promise<string[]> =>
    (await listFiles(git, root)).filter((name) => !reports.includes(path.join(root, name)));
  const file = path.join(folder, "suite.json");
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new PawlError(
      "usage",
      `Cannot read ${file} (${error.code}).`,
      "Make it a readable file.",
    );
  });
  const parsed = parseSuite(bytes, file);
  const refuse = (key: PathKey, problem: string, cure: string): PawlError =>
    new PawlError("usage", `${parsed.placeOf(key)}: "${key}" ${problem}.`, cure);

  async function locate(key: PathKey, name: string, kind: "file" | "folder"): Promise<string> {
    const place = await realpath(path.resolve(folder, name)).catch(() => null);
    if (place === null || (await stat(place)).isDirectory() !== (kind === "folder")) {
      const cure = `Name a ${kind}, relative to the suite's folder.`;
      throw refuse(key, `names ${JSON.stringify(name)}, and there is no such ${kind}`, cure);
    }
    if (place === folder || HIDDEN.some((each) => isWithin(place, path.join(folder, each)))) {
      const cure = "Give it a place of its own, outside graders/ and reference/.";
      throw refuse(key, "would show the agent what it is graded by", cure);
    }
    return place;
  }

  async function readFixture(name: string): Promise<Suite["fixture"]> {
    const root = await locate("fixture", name, "folder");
    const files = await filesIn(root);
    // The suite may lie inside the project that it measures.
    const isSuites = (each: string): boolean =>
      isWithin(folder, root) && isWithin(path.join(root, each), folder);
    return { folder: root, files: files.filter((each) => !isSuites(each)) };
  }
  const fixture = parsed.fixture === undefined ? null : await readFixture(parsed.fixture);

  async function readGivenFile(key: PathKey, given: string): Promise<GivenFile> {
    const [name, text] = [path.basename(given), await readText(await locate(key, given, "file"))];
    if (text.trim() === "") throw refuse(key, "names an empty file", "Write it first.");
    if (fixture?.files.includes(name) && (await readText(path.join(fixture.folder, name))) !== text)
      throw refuse(key, `would replace the fixture's ${name}`, "Give the file another name.");
    return { name, text };
  }
  const requirements = await readGivenFile("requirements", parsed.requirements);
  const plan = parsed.plan === undefined ? null : await readGivenFile("plan", parsed.plan);

  const { graders, config } = parsed;
  const start = fixture && (await digestFiles(fixture.folder, fixture.files));
  return {
    name: path.basename(folder),
    folder,
    requirements,
    plan,
    fixture,
    graders,
    config,
    workDigest: digest(JSON.stringify([requirements, plan, start, config]), 16),
    gradingDigest: await digestFiles(folder, await filesIn(folder)),
  };
}

async function readText(file: string): Promise<string> {
  return decodeText(await readFile(file), file);
}

/** The real path of the suite's folder. A folder of the user's beats a shipped suite of that name. */
export async function findSuite(operand: string, cwd: string, shipped: string): Promise<string> {
  const isSuite = (folder: string): boolean => existsSync(path.join(folder, "suite.json"));
  const entries = await readdir(shipped).catch(() => []);
  const names = entries.filter((name) => isSuite(path.join(shipped, name)));

  const own = path.resolve(cwd, operand.replace(/(^|\/)suite\.json$/, "$1"));
  if (isSuite(own)) return realpath(own);
  if (names.includes(operand)) return realpath(path.join(shipped, operand));
  throw new PawlError(
    "usage",
    `There is no suite.json in ${own}.`,
    `Name a folder that has one${names.length > 0 ? `, or one of: ${names.join(", ")}` : ""}.`,
  );
}

/** A folder's files that its own `.gitignore`s let through, whether or not it is a repository. */
async function listFiles(git: Git, folder: string): Promise<string[]> {
  const empty = await mkdtemp(path.join(tmpdir(), "pawl-eval-"));
  const list = async (root: string): Promise<string[]> => {
    const names = await git
      .at(root, { GIT_DIR: empty, GIT_WORK_TREE: root })
      .records(["ls-files", "-zo", "--exclude-per-directory=.gitignore", "-x", "node_modules"]);
    // Git names a repository inside the folder, and not its files.
    const expand = async (name: string): Promise<string[]> =>
      name.endsWith("/") ? (await list(path.join(root, name))).map((file) => name + file) : [name];
    return (await Promise.all(names.map(expand))).flat();
  };
  try {
    await git.at(empty).run(["init", "--quiet", "--bare"]);
    return await list(folder);
  } finally {
    await rm(empty, { recursive: true, force: true });
  }
}

async function digestFiles(folder: string, names: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const name of names) {
    const file = path.join(folder, name);
    const isLink = (await lstat(file)).isSymbolicLink();
    hash.update(`\0${name}\0`).update(await (isLink ? readlink(file) : readFile(file)));
  }
  return hash.digest("hex");
}
