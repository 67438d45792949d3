import { existsSync } from "node:fs";
import { cp, mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Git } from "@pawl/git";
import type { GivenFile, Suite } from "../suite/load.ts";

export const BASE = "main";

/** The user's identity and signing key have no business in a throwaway repository. */
const SETTINGS = {
  "user.name": "Pawl eval",
  "user.email": "eval@example.com",
  "commit.gpgSign": "false",
};

/** Makes a repository of the fixture and the given files, unless it exists already. */
export async function ensureRepository(
  git: Git,
  folder: string,
  fixture: Suite["fixture"],
  givenFiles: readonly GivenFile[],
): Promise<void> {
  if (existsSync(folder)) return;
  // It is built beside its place and then renamed, so that a crash leaves no half-made repository.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true });
  for (const file of fixture?.files ?? []) {
    const from = path.join(fixture?.folder ?? "", file);
    await cp(from, path.join(draft, file), { verbatimSymlinks: true });
  }
  for (const { name, text } of givenFiles) {
    // It may be a link, which would be written through.
    await rm(path.join(draft, name), { force: true });
    await writeFile(path.join(draft, name), text);
  }

  const inside = git.at(draft);
  await inside.run(["init", "--quiet", `--initial-branch=${BASE}`]);
  for (const setting of Object.entries(SETTINGS)) await inside.run(["config", ...setting]);
  await inside.run(["add", "--all", "--force"]);
  await inside.run(["commit", "--quiet", "--message=Start"]);
  await rename(draft, folder);
}
