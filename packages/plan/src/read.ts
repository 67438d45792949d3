import { describeDeferral } from "./deferred.ts";
import { resolveDependencies } from "./dependencies.ts";
import { readFolder } from "./folder/folder.ts";
import { unpackFolder } from "./folder/packed.ts";
import { readFormat } from "./formats.ts";
import { identify } from "./identity/identify.ts";
import type { KnownTask, Plan } from "./plan.ts";
import type { SpecReader } from "./reading.ts";
import { planText } from "./syntax/source.ts";

const MAX_WARNINGS = 20;

/**
 * Throws a `PlanError` for whatever is wrong with the file. `known` is what the run has stored, in
 * its earlier order, so that tasks with no id of their own keep the one that they were given.
 * `tag` chooses among the lists of a Task Master file, and `readAs` among the readings of Markdown.
 * Bytes that are not text throw the
 * `PawlError` of `decodeText`, which calls the file `name`.
 */
export function readPlan(
  bytes: Uint8Array,
  known: readonly KnownTask[] = [],
  readSpec?: SpecReader,
  tag?: string,
  name?: string,
  readAs?: string,
): Plan {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);

  const folder = unpackFolder(bytes);
  const { tasks: drafts, ...reading } = folder
    ? readFolder(folder, warn, readSpec)
    : readFormat(planText(bytes, name), warn, readSpec, tag, { readAs, known });
  const { format, branchName, context, verify, account } = reading;
  const { tasks: identified, ambiguousIds } = identify(drafts, known, warn);
  const hashes = new Set(known.map(({ hash }) => hash));
  if (reading.doubt && readAs === undefined && !identified.some(({ hash }) => hashes.has(hash)))
    throw reading.doubt;
  const tasks = resolveDependencies(identified, ambiguousIds, drafts);
  const deferral = describeDeferral(tasks);
  if (deferral !== null) warnings.unshift(deferral);

  const hidden = warnings.splice(MAX_WARNINGS).length;
  if (hidden > 0) warn(`Further warnings not shown: ${hidden}.`);
  return {
    format,
    tasks,
    warnings,
    branchName,
    context,
    verify,
    ...(account && { account }),
    declaresDependencies:
      tasks.some((task) => task.dependsOn.length > 0) ||
      drafts.some((draft) => draft.listsDependencies),
  };
}
