import path from "node:path";
import { PawlError } from "@pawl/errors";
import { openRepository, trackedFiles } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { planName } from "../find-plan.ts";
import type { Parts } from "../parts.ts";
import { assertWritable } from "../planning/plan-out.ts";
import { bundle, type Grouping } from "./bundle.ts";
import type { Graph } from "./graph.ts";
import { link } from "./link.ts";
import { readFanOutFile, saveFanOutFile } from "./plan-file.ts";
import { withAdditions } from "./plan-text.ts";
import { findItems, noItems, type ItemRequest } from "./sources.ts";
import { draftTasks } from "./tasks.ts";
import { assertNamesItem } from "./template.ts";

export interface FanOutRequest extends ItemRequest {
  /** A template, as each of `verify` is. */
  task: string;
  verify?: string[];
  group?: Grouping;
  byImports?: boolean;
  /** Default: `prd.json` in the repository's root. */
  out?: string;
  /** Starts afresh instead of adding to the file. */
  force?: boolean;
}

export type FannedOut =
  | {
      result: "written";
      file: string;
      plan: string;
      /** All of the plan's, and the ids of the new ones. */
      tasks: PlanTask[];
      added: string[];
      warnings: string[];
    }
  | { result: "interrupted" };

/** Writes a task for each item that the plan does not hold yet. No agent is called. */
export async function fanOut(parts: Parts, request: FanOutRequest): Promise<FannedOut> {
  const { cwd, task, verify = [], out } = request;
  assertNamesItem(task);
  const { git, root } = await openRepository(cwd, parts.env);
  const file = out === undefined ? path.join(root, "prd.json") : path.resolve(cwd, out);
  await assertWritable(file, true);
  const read = async (): ReturnType<typeof readFanOutFile> =>
    request.force ? null : readFanOutFile(file);
  // Refused before a slow ladder is climbed, and read again for what was edited meanwhile.
  await read();

  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const tracked = new Set(await trackedFiles(git));
  const ownName = await planName(root, file);
  const found = await findItems(parts, request, { root, tracked, warn });
  if (request.signal?.aborted) return { result: "interrupted" };
  const items = found.filter(({ name }) => name !== ownName);
  const before = await read();
  // If there is a plan already, finding no item is no error: at the end of a migration no file matches any more.
  if (items.length === 0) {
    const error = noItems(request.source, warnings);
    if (before === null) throw error;
    warn(error.message);
  }

  const kept = before?.tasks ?? [];
  const planned = new Set(kept.flatMap(({ names }) => names));
  const fresh = items.filter(({ name }) => !planned.has(name));
  if (before !== null && before.template !== task) {
    warn(`The plan was made with --task "${before.template}". Its tasks keep their wording.`);
  }
  const notFile = fresh.find(({ isFile }) => !isFile);
  if (notFile && (request.byImports || request.group === "dir")) {
    throw new PawlError(
      "usage",
      `${request.byImports ? "--by-imports" : "--group dir"} needs files, and "${notFile.name}" is none.`,
      "Have the command print one path a line.",
    );
  }

  let imports: Graph = new Map();
  if (request.byImports) {
    const { importsAmong } = await import("./imports.ts");
    imports = importsAmong([...planned, ...fresh.map(({ name }) => name)], { root, tracked, warn });
  }
  const drafts = draftTasks(bundle(fresh, imports, request.group), { task, verify }, kept);
  const text = withAdditions(before?.text ?? null, task, drafts, link(kept, drafts, imports));
  const plan = await saveFanOutFile(file, text, before?.text ?? null);
  return {
    result: "written",
    file,
    plan: file,
    tasks: plan.tasks,
    added: drafts.map(({ id }) => id),
    warnings: [...new Set([...warnings, ...plan.warnings])],
  };
}
