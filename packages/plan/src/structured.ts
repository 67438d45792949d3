import { clearMarks } from "./fields/clear-marks.ts";
import { connect } from "./fields/connect.ts";
import { readHeader, warnOfClaimedCompletion } from "./fields/header.ts";
import { countsAttempts } from "./fields/overrides.ts";
import { Remarks } from "./fields/remarks.ts";
import { idKeyOf, readTask, type ReadTask } from "./fields/task.ts";
import { checkMarkable, writeMarks } from "./fields/write-marks.ts";
import { groupBy } from "./group-by.ts";
import { MAX_BYTES } from "./limits.ts";
import { workIn } from "./list/beads.ts";
import { type Dialect, dialectOf } from "./list/dialect.ts";
import { LIST_READING, severalLists } from "./list/rivals.ts";
import { findTaskList, refuseBuildTasks, type TaskList } from "./list/task-list.ts";
import type { Reading, SpecReader, Warn } from "./reading.ts";
import { readSpecFile, type Spec } from "./spec/spec.ts";
import { parse } from "./syntax/parse.ts";
import type { Tree } from "./syntax/tree.ts";
import { quote } from "./text.ts";

/** A plan whose tasks are maps of fields: JSON, JSON Lines, YAML or TOML. */
export function readStructured(
  text: string,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
  chosen?: string,
): Reading {
  const tree = parse(text);
  const list = findTaskList(tree, text, warn, tag, chosen);
  if (tree.syntax === "toml") refuseBuildTasks(list);
  const reading = readListed(tree, list, dialectOf(list, tree.syntax), warn, readSpec, tag);
  if (chosen === undefined) return { ...reading, doubt: list.rivals && severalLists(list.rivals) };
  const readAs = LIST_READING + chosen;
  return { ...reading, tasks: reading.tasks.map((task) => ({ ...task, readAs })) };
}

/** What every format shares once it has found a map of fields for each task. */
export function readListed(
  tree: Tree,
  list: TaskList,
  dialect: Dialect,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
): Reading {
  const isOwnFormat = dialect.format === "pawl";
  const listed = dialect.format === "beads" ? workIn(list.tasks, warn) : list.tasks;

  const maps = listed.map(({ fields }) => fields);
  const rules = { isOwnFormat, idKey: idKeyOf(maps), countsAttempts: countsAttempts(maps) };
  const remarks = new Remarks();
  const tasks = listed.map((task) => readTask(task, rules, remarks));
  const progress = tasks.map((task) => task.progress);
  for (const one of progress) checkMarkable(tree, one);

  connect(tasks, dialect);
  orderByGroups(tasks, warn);
  if (readSpec !== undefined) addSpecs(tasks, readSpec);
  const header = readHeader(list.headers, isOwnFormat, warn);
  if (progress.some(({ done }) => !done)) warnOfClaimedCompletion(list.headers, warn);
  remarks.tell(warn);

  return {
    format: dialect.format,
    tasks: tasks.map(({ draft }) => ({
      ...draft,
      ...(tag !== undefined && list.tag === tag && { tag }),
      verify: [...new Set([...header.verify, ...draft.verify])],
    })),
    ...header,
    markDone: (positions) => writeMarks(tree, progress, dialect, positions),
    markOpen: (positions) => clearMarks(tree, progress, dialect, positions),
  };
}

/** Above this many dependencies per task, a group's first task waits on behalf of the others. */
const MAX_FAN = 8;

/** ralphy's order: groups run one after another as they first appear, and group 0 is no group. */
function orderByGroups(tasks: readonly ReadTask[], warn: Warn): void {
  const labels = tasks.map(({ fields }) => fields.peek("parallelgroup").replace(/^0$/, ""));
  if (labels.every((label) => label === "")) return;
  if (tasks.some(({ draft }) => draft.dependsOn.length > 0 || draft.waitsFor?.length)) {
    warn('The plan declares dependencies, so "parallel_group" does not order its tasks.');
    return;
  }
  let before: [number, ReadTask][] = [];
  for (const group of groupBy(tasks.entries(), ([at]) => [labels[at] || at]).values()) {
    const all = before.map(([position]) => position);
    const isWide = all.length * group.length > MAX_FAN * (all.length + group.length);
    const leader = group.slice(0, 1).map(([position]) => position);
    for (const [index, [, { draft }]] of group.entries()) {
      draft.waitsFor = isWide && index > 0 ? leader : all;
    }
    before = group;
  }
}

/** Adds to each task what its spec file says. Its hash stays that of the index. */
function addSpecs(tasks: readonly ReadTask[], readSpec: SpecReader): void {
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
  if (spec.codemod !== undefined) draft.codemod ??= spec.codemod;
  for (const id of spec.needs) {
    if (!ids.has(id))
      remark(`the spec's dependency ${quote(id)} is not in the plan, and is ignored.`);
    else if (id !== draft.declaredId) draft.dependsOn.push(id);
  }
}
