import { openRepository, withDrafts, type Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import type { Home } from "../home.ts";
import type { Store } from "../store/store.ts";
import { followFolder } from "./follow-folder.ts";

/** Opens a repository in order to write commits, or to read those that no ref names yet. */
export async function openProject(
  parts: { home: Home; store: Store; env: Environment },
  cwd: string,
): Promise<Repository> {
  const repository = await openRepository(cwd, parts.env);
  await followFolder(parts, repository);
  return withDrafts(repository, parts.home.drafts(repository.commonDir));
}
