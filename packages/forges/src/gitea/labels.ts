import type { Label } from "gitea-js";
import type { Api } from "../http/api.ts";
import { when } from "../http/failures.ts";
import { makeOnce } from "../http/once.ts";
import { inPath, ownerOf, sameName } from "../port/names.ts";
import { repoPath, type Sent } from "./wire.ts";

/** Gitea passes over a label that it does not have, and would let one be made twice. */
export async function labelIds(
  api: Api,
  repository: string,
  names: readonly string[],
): Promise<number[]> {
  const path = `${repoPath(repository)}/labels`;
  const shared = await sharedLabels(api, repository);
  const ids: number[] = [];
  for (const name of names) {
    const isIt = (label: Sent<Label>): boolean => sameName(label.name, name);
    const { thing } = await makeOnce(
      async () => shared.find(isIt) ?? (await api.list<Sent<Label>>(path)).find(isIt),
      () => api.write<Sent<Label>>("POST", path, { name, color: "#ededed" }),
    );
    ids.push(thing.id);
  }
  return ids;
}

/** Those of the organisation that owns the repository. */
export function sharedLabels(api: Api, repository: string): Promise<Sent<Label>[]> {
  return api
    .list<Sent<Label>>(`orgs/${inPath(ownerOf(repository))}/labels`)
    .catch(when(["missing", "denied"], []));
}
