import { publish, updateRefs, type Repository } from "@pawl/git";
import { changeRef } from "../ports/request-ids.ts";

/** Keeps a commit from git's gc, under a ref of Pawl's own. */
export function keepCommit(repository: Repository, id: string, to: string): Promise<void> {
  const ref = changeRef(id);
  return publish(repository, to, () => updateRefs(repository.git, "keep a change", [{ ref, to }]));
}
