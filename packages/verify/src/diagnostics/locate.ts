import { posix } from "node:path";
import type { Worktree } from "../command/worktree.ts";
import type { ToolReading } from "./output-reader.ts";
import type { Origin } from "./origins.ts";
import type { Problem } from "./parser.ts";

/** A reading whose files are relative to the root. */
export interface LocatedReading extends ToolReading {
  /** Where the tool ran, relative to the root. */
  folder: string;
}

/** Tools print absolute paths, or paths from the package that they ran in. */
export async function locate(reading: ToolReading, worktree: Worktree): Promise<LocatedReading> {
  const folder = await folderOf(reading.origin, worktree);
  const goMod =
    reading.tool.name === "go test" ? await worktree.read(posix.join(folder, "go.mod")) : null;
  const [, module] = /^module\s+(\S+)/m.exec(goMod ?? "") ?? [];

  function fromRoot(file: string): string {
    if (/^(?:file:\/)?\//.test(file)) return worktree.shorten(file);
    const isImportPath = module !== undefined && file.startsWith(`${module}/`);
    return posix.join(folder, isImportPath ? file.slice(module.length + 1) : file);
  }

  const problems = reading.problems.map((problem): Problem => ({
    ...problem,
    file: problem.file === null ? null : fromRoot(problem.file),
    message: worktree.shorten(problem.message),
  }));
  return { ...reading, folder, problems, attachments: reading.attachments?.map(fromRoot) };
}

async function folderOf({ folder, packageName }: Origin, worktree: Worktree): Promise<string> {
  const named = folder === null ? null : worktree.shorten(folder);
  if (named !== null && !/^(?:\/|\.\.\.)/.test(named)) return named;
  if (folder === null && packageName === null) return ".";
  // pnpm cuts the start off a long folder, and a replayed log may be from another checkout.
  const tail = folder?.replace(/^\.\.\./, "");
  const found = (await worktree.packages()).find((one) =>
    packageName === null ? one.folder.endsWith(tail ?? "") : one.name === packageName,
  );
  return found?.folder ?? ".";
}

/** A reading that was located from `folder`, as it reads from the root. */
export function seenFrom(root: Worktree, folder: string, reading: LocatedReading): LocatedReading {
  if (folder === ".") return reading;
  const fromRoot = (file: string): string =>
    /^(?:file:\/)?\//.test(file) ? root.shorten(file) : posix.join(folder, file);
  return {
    ...reading,
    folder: posix.join(folder, reading.folder),
    attachments: reading.attachments?.map(fromRoot),
    problems: reading.problems.map((problem) => ({
      ...problem,
      file: problem.file && fromRoot(problem.file),
      message: root.shorten(problem.message),
    })),
  };
}
