import * as fs from "node:fs";
import path from "node:path";
import { PawlError, tryOr } from "@pawl/errors";
import { newMarker, reap } from "@pawl/process";
import { compareTrees } from "./changes.ts";
import { GitError, type Git } from "./git.ts";
import {
  fingerprintOf,
  isVacant,
  keepFile,
  keepFolders,
  linkOrCopy,
  restoreFolders,
  type KeptFile,
  type KeptFolders,
} from "./kept-files.ts";
import { resolveCommit } from "./refs.ts";
import { readAsCheckedOut, readFileAt } from "./trees.ts";

/** A move of a checkout's files and index from one commit to another. */
export interface Switch {
  from: string;
  to: string;
  /** These files get this content, in place of the commit's. */
  contents: ReadonlyMap<string, Uint8Array>;
}

interface Entry extends Pick<Switch, "from" | "to"> {
  head: string | null;
  /** Every git that writes for the switch carries it. */
  marker: string;
  /** `content` is in base64, and only there if it is not the commit's. */
  files: (KeptFile & { content?: string })[];
  folders: KeptFolders;
}

const lockText = "Pawl is moving this checkout. If it was killed, the same command mends that.\n";

/** What it takes to undo a switch, kept in the checkout's git folder until the switch is over. */
export class SwitchJournal {
  readonly #git: Git;
  readonly #folder: string;
  readonly #index: string;

  constructor(git: Git, gitDir: string) {
    this.#git = git;
    this.#folder = path.join(gitDir, "pawl-switch");
    this.#index = path.join(gitDir, "index");
  }

  /** Locks the index and keeps what is to change. Git is to write the index that this gives. */
  async begin({ from, to, contents }: Switch): Promise<{ index: string; marker: string }> {
    const { cwd } = this.#git;
    const changed = (await compareTrees(this.#git, from, to)).files.map((file) => file.path);
    const written = new Map(
      [...contents].flatMap(([file, content]) =>
        [file, temporaryFor(file)].map((name) => [name, Buffer.from(content).toString("base64")]),
      ),
    );
    const head = await resolveCommit(this.#git, "HEAD");
    fs.mkdirSync(this.#folder);
    this.#lock();
    const files = [...new Set([...changed, ...written.keys()])].map((file, number) => ({
      ...keepFile(cwd, file, this.#file(number)),
      content: written.get(file),
    }));
    if (fs.existsSync(this.#index))
      for (const name of ["old-index", "new-index"]) linkOrCopy(this.#index, this.#file(name));
    const folders = keepFolders(cwd, changed);
    const entry: Entry = { from, to, head, marker: newMarker(), files, folders };
    // One that is cut short cannot be parsed, and then nothing has been changed yet.
    fs.writeFileSync(this.#file("entry"), JSON.stringify(entry));
    return { index: this.#file("new-index"), marker: entry.marker };
  }

  /** Puts the new index in place. The lock stays until the branch has moved too. */
  installIndex(): void {
    fs.writeFileSync(this.#file("installed"), "");
    fs.renameSync(this.#file("new-index"), this.#index);
  }

  /** Undoes a switch of this process, unless the branch has moved after all. */
  async undo(): Promise<void> {
    const entry = this.#read();
    if (entry && (await resolveCommit(this.#git, "HEAD")) !== entry.to) await this.#restore(entry);
    this.close();
  }

  /** Undoes a switch whose process was killed, unless the checkout has gone on to another commit. */
  async recover(): Promise<void> {
    const entry = this.#read();
    if (entry) {
      // Git outlives the Pawl that started it.
      await reap(entry.marker);
      if ((await resolveCommit(this.#git, "HEAD")) === entry.head) await this.#restore(entry);
    }
    this.close();
  }

  close(): void {
    fs.rmSync(this.#file("entry"), { force: true });
    if (this.#isLocked()) fs.rmSync(`${this.#index}.lock`);
    fs.rmSync(this.#folder, { recursive: true, force: true });
  }

  /** A file that the user has edited since is left as it is. */
  async #restore(entry: Entry): Promise<void> {
    const { cwd } = this.#git;
    for (const file of entry.files) {
      const now = fingerprintOf(cwd, file.path);
      if (now !== null && now !== file.fingerprint && (await this.#isOurs(entry.to, file)))
        fs.rmSync(path.join(cwd, file.path));
    }
    restoreFolders(cwd, entry.folders);
    for (const [number, file] of entry.files.entries())
      if (file.fingerprint !== null && isVacant(cwd, file.path))
        linkOrCopy(this.#file(number), path.join(cwd, file.path));
    if (fs.existsSync(this.#file("installed"))) await this.#restoreIndex(entry);
  }

  /** Whether it holds what the switch was to write, or the start of that. */
  async #isOurs(to: string, { path: file, content }: Entry["files"][number]): Promise<boolean> {
    const target = path.join(this.#git.cwd, file);
    const found = fs.lstatSync(target).isSymbolicLink()
      ? fs.readlinkSync(target, "buffer")
      : fs.readFileSync(target);
    const starts = (whole: Buffer | null): boolean =>
      whole?.subarray(0, found.length).equals(found) ?? false;
    if (content !== undefined) return starts(Buffer.from(content, "base64"));
    if (starts(await readFileAt(this.#git, to, file))) return true;
    // Filters cost a process for each file, so they come last.
    return readAsCheckedOut(this.#git, to, file).then(starts, (error: unknown) => {
      if (error instanceof GitError) return false;
      throw error;
    });
  }

  async #restoreIndex({ from, to }: Entry): Promise<void> {
    const old = this.#file("old-index");
    if (this.#isLocked() && fs.existsSync(old)) return fs.renameSync(old, this.#index);
    // The user may have removed the lock and staged more, or there was no index before.
    if (this.#isLocked()) fs.rmSync(`${this.#index}.lock`);
    await this.#git.run(["read-tree", "-m", "-i", to, from], { accept: [128] });
  }

  #lock(): void {
    const lock = `${this.#index}.lock`;
    // It comes into being with its text, by which it is told from a lock of git's.
    fs.writeFileSync(this.#file("lock"), lockText);
    try {
      linkOrCopy(this.#file("lock"), lock);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      throw new PawlError(
        "environment",
        `Another git process is using the checkout: ${lock} exists.`,
        "Let it finish, or remove that file if none is running. Then run the same command again.",
      );
    }
  }

  #isLocked(): boolean {
    return tryOr("", () => fs.readFileSync(`${this.#index}.lock`, "utf8")) === lockText;
  }

  #read(): Entry | null {
    return tryOr(null, () => JSON.parse(fs.readFileSync(this.#file("entry"), "utf8")) as Entry);
  }

  #file(name: string | number): string {
    return path.join(this.#folder, String(name));
  }
}

/** Where a file's new content is written first. */
export function temporaryFor(file: string): string {
  return `${file}.pawl`;
}
