import type { ReadTask } from "../fields/task.ts";
import { groupBy } from "../group-by.ts";
import { MAX_BYTES } from "../limits.ts";
import type { SpecReader } from "../reading.ts";
import { quote } from "../text.ts";
import { readSpecFile, type Spec } from "./spec.ts";

/** Adds to each task what its spec file says. Its hash stays that of the index. */
export function addSpecs(tasks: readonly ReadTask[], readSpec: SpecReader): void {
  const ids = new Set(tasks.flatMap(({ draft }) => draft.declaredId ?? []));
  let budget = MAX_BYTES;
  for (const [path, owners] of groupBy(tasks, ({ specPath }) => (specPath ? [specPath] : []))) {
    const bytes = readSpec(path);
    const size = (bytes?.length ?? 0) * owners.length;
    if (bytes === null || size > budget) {
      const problem =
        bytes === null ? "was not found" : "is not read, since specs may add up to only 20 MB";
      for (const { remark } of owners)
        remark(`the spec file ${problem}, so the agent gets only its path.`);
      continue;
    }
    budget -= size;
    const spec = readSpecFile(path, bytes, ids, (remark) => owners[0]?.remark(remark));
    // A shared spec does not say which of its tasks has the dependencies, so none gets them.
    for (const task of owners) add(task, owners.length === 1 ? spec : { ...spec, needs: [] }, ids);
  }
}

function add({ draft, specPath, remark }: ReadTask, spec: Spec, ids: ReadonlySet<string>): void {
  const { title, description, acceptanceCriteria } = draft;
  draft.ownText = { title, description, acceptanceCriteria };
  if (title === specPath && spec.title !== "") draft.title = spec.title;
  draft.description = [...new Set([description, spec.description])].filter(Boolean).join("\n\n");
  draft.acceptanceCriteria = [...new Set([...acceptanceCriteria, ...spec.acceptanceCriteria])];
  draft.details = [draft.details, spec.details].filter(Boolean).join("\n");
  draft.verify = [...draft.verify, ...spec.verify];
  for (const id of spec.needs) {
    if (!ids.has(id))
      remark(`the spec's dependency ${quote(id)} is not in the plan, and is ignored.`);
    else if (id !== draft.declaredId) draft.dependsOn.push(id);
  }
}
