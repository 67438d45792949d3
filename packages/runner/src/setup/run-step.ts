import { writeFile } from "node:fs/promises";
import path from "node:path";
import { succeeded, type CommandFacts } from "@pawl/engine/ports";
import { literalPattern } from "@pawl/git";
import { maskSecrets } from "@pawl/process";
import { withRungsCaches } from "../caches.ts";
import { runCommand, supervisionOf } from "../commands.ts";
import { allOf, type Changes } from "../inventory/inventory.ts";
import { holderAmong, statsOf } from "../paths.ts";
import type { RequestContext } from "../request-context.ts";
import { installsOwnCode, isBytecode, isInstalled, isInstallRecord } from "./installed.ts";
import type { PlannedStep, StepRun } from "./plan.ts";
import { isPlanted } from "./planted.ts";
import { generatedBy, type StepRecord } from "./record.ts";

export type StepResult =
  | { kind: "failed"; facts: CommandFacts }
  | {
      kind: "done";
      record: StepRecord;
      /** The step rewrote files from its last run, so it may have skipped work that it thought done. */
      foundState: boolean;
    };

/** Runs a step, and learns from what it leaves. `others` are the outputs of the other steps. */
export async function runStep(
  context: RequestContext,
  { step, kept }: PlannedStep,
  { command, reason }: StepRun,
  others: readonly string[],
): Promise<StepResult> {
  const { dir, pooled } = context;
  context.watch.onProgress({ type: "setup.started", command, reason });
  if (reason !== undefined) {
    const { logFile } = await supervisionOf(context, "setup-reason");
    const text = `Setup runs \`${command}\`, because ${reason}.\n`;
    await writeFile(logFile, maskSecrets(text, context.secrets));
  }
  const { result: facts, wroteToCaches } = await withRungsCaches(context, () =>
    runCommand(context, { name: "setup", run: command }),
  );
  if (!succeeded(facts)) return { kind: "failed", facts };

  const inOutputs = await pooled.outputs.changes();
  const inCopies = await pooled.copies.giveUpChangedFolders();
  const otherOutputOf = holderAmong(others);
  const outputs = [
    ...(await pooled.worktree.untrackedPaths(pooled.copies.made.map(literalPattern))),
    ...context.isolation.outputs.filter((entry) => statsOf(path.resolve(dir, entry))),
  ].filter((entry) => !otherOutputOf(entry) && !isBytecode(entry));
  pooled.outputs.keepOnly([...others, ...outputs]);
  for (const entry of outputs) pooled.outputs.add(entry);

  const isScripts = command !== step.run;
  const meaningful = (changes: Changes): string[] =>
    allOf(changes).filter((file) => !isBytecode(file));
  const foreign = [...meaningful(inOutputs).filter(otherOutputOf), ...meaningful(inCopies)];
  const installs = !isScripts && (step.isInstall || foreign.some(isInstallRecord));
  const added = [
    ...inOutputs.added.filter((file) => isScripts || otherOutputOf(file)),
    ...inCopies.added,
  ];
  const record: StepRecord = {
    ...kept,
    isDone: true,
    outputs,
    installed: outputs.filter((entry) => isInstalled(dir, entry)),
    // What a step has once been seen to do is remembered, since it may skip work that is done.
    amended: [
      ...new Set([...kept.amended, ...foreign.flatMap((file) => otherOutputOf(file) ?? [])]),
    ],
    added: installs ? [] : added.filter((file) => !isBytecode(file)),
    fillsCaches: kept.fillsCaches || wroteToCaches,
  };
  const isOwn = holderAmong(record.installed);
  const { folders } = pooled.outputs;
  const packages = folders.filter((file) => isInstallRecord(file) && isOwn(file));
  if (!isScripts) record.planted = folders.filter((file) => isPlanted(file) && isOwn(file));
  record.generates ||=
    generatedBy(record).length > 0 ||
    (!installs && (foreign.length > 0 || wroteToCaches)) ||
    installsOwnCode(dir, [...packages, ...foreign]);
  return { kind: "done", record, foundState: wroteToCaches || inOutputs.changed.length > 0 };
}
