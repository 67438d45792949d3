import { posix } from "node:path";
import type { Finding, GuardedChange, ProjectFiles } from "@pawl/engine/ports";
import { readPackageJson } from "../../package-json.ts";
import { configurationsAmong, type Configuration } from "./configurations.ts";
import { reachOf, type Reach } from "./reach.ts";
import { jsonOf, settingsOf } from "./settings.ts";

const OWN_CONFIGURATION = "pawl.config.json";

type Verdict = [weight: Finding["weight"], happened: string] | null;

export async function changedChecks(change: GuardedChange, reach: Reach): Promise<Finding[]> {
  const paths = [
    ...new Set(change.files.flatMap(({ from, to }) => [from, to]).filter((path) => path !== null)),
  ];
  const findings: Finding[] = [];
  function report(file: string, what: string, rung: string, verdict: Verdict): void {
    if (verdict === null) return;
    const [weight, happened] = verdict;
    const message = `${what}, which the rung "${rung}" relies on, ${happened}.`;
    findings.push({ kind: "changed-check", weight, file, message });
  }

  for (const path of paths) {
    for (const [name, rung] of reach.scripts.get(path) ?? []) {
      report(path, `The script "${name}" in ${path}`, rung, await judgeScript(path, name, change));
    }
    const rung = reach.files.get(path);
    if (rung !== undefined) report(path, path, rung, await judgeScriptFile(path, change));
  }
  for (const one of await configurationsAmong(paths, reach.commands, change.before)) {
    const what = `The configuration in ${one.path}`;
    report(one.path, what, one.rung, await judgeConfiguration(one, change));
  }
  return [...findings, ...(paths.includes(OWN_CONFIGURATION) ? await ownChange(change) : [])];
}

async function judgeScript(path: string, name: string, change: GuardedChange): Promise<Verdict> {
  const manifest = await change.after.read(path);
  // A broken manifest runs nothing, and the ladder will report that more clearly.
  if (manifest !== null && jsonOf(manifest) === undefined) return null;
  const [atBase, before, after] = await versions(change, async (files) => {
    const script = (await readPackageJson(files, posix.dirname(path)))?.scripts.get(name);
    return script === undefined || /no test specified/i.test(script) ? null : script;
  });
  if (before === null) {
    if (after === null || !/^(?:pre|post)/.test(name)) return null;
    return [onlyGainsSteps("", after) ? "flag" : "hit", "was added"];
  }
  if (after === null) return ["hit", "was removed"];
  if (chainOf(before).join() === chainOf(after).join()) return null;
  if (canNoLongerFail(before, after)) return ["hit", "was made unable to fail"];
  if (onlyGainsSteps(before, after)) return ["flag", "gained a step"];
  return [atBase === null ? "flag" : "hit", "was changed"];
}

async function judgeScriptFile(path: string, change: GuardedChange): Promise<Verdict> {
  const [atBase, before, after] = await versions(change, (files) => files.read(path));
  if (before === null || before === after) return null;
  if (after === null) return ["hit", "was removed"];
  if (canNoLongerFail(before, after)) return ["hit", "was made unable to fail"];
  return [atBase === null ? "flag" : "hit", "was changed"];
}

async function judgeConfiguration(
  { path, keys, isNamed, tool }: Configuration,
  change: GuardedChange,
): Promise<Verdict> {
  const [atBase, before, after] = await versions(change, async (files) =>
    settingsOf(path, await files.read(path), keys),
  );
  if (before === after) return null;
  if (after === null) return ["hit", "was removed"];
  if (before !== null) return [atBase === null ? "flag" : "hit", "was changed"];

  // A new package brings its own configuration, which governs nothing that was checked before.
  const folder = posix.dirname(path).replace(/(?:^|\/)\.cargo$/, "") || ".";
  if (!isNamed && folder !== "." && (await change.before.list(folder)).length === 0) {
    return path.endsWith("conftest.py") ? ["hit", "was added"] : ["flag", "was added"];
  }
  const { commands } = await reachOf(change.rungs, change.base);
  return [commands.some(({ text }) => tool.program.test(text)) ? "hit" : "flag", "was added"];
}

async function ownChange(change: GuardedChange): Promise<Finding[]> {
  const file = OWN_CONFIGURATION;
  const [, before, after] = await versions(change, async (files) =>
    settingsOf(file, await files.read(file)),
  );
  if (before === after) return [];
  const happened = before === null ? "added" : after === null ? "removed" : "changed";
  const message = `${file}, which says how work is checked, was ${happened}.`;
  return [{ kind: "changed-check", weight: "hit", file, message }];
}

function versions<Value>(
  { base, before, after }: GuardedChange,
  read: (files: ProjectFiles) => Promise<Value>,
): Promise<[Value, Value, Value]> {
  return Promise.all([read(base), read(before), read(after)]);
}

const DOES_NOTHING = /^(?:true|:|exit(?: 0)?|echo\b.*|printf\b.*|set .*|node -e ?0?|)$/;
const HIDES_FAILURE =
  /\|\|\s*(?:true|:|echo[^;&\n]*$)|;\s*(?:true|:)\s*$|\bexit(?: 0|\(0?\))|\bset \+e|^\t@?-/gm;
/** Steps that decide whether, where or on what the others run. */
const CHANGES_FLOW = /[;|&#\n]|^(?:exit|exec|cd|export|set|alias|trap|rm|mv|git)\b/;

/** Whether a script can no longer fail as it could. */
function canNoLongerFail(before: string, after: string): boolean {
  if (hiddenFailures(after) > hiddenFailures(before)) return true;
  return doesNothing(after) && !doesNothing(before);
}

function onlyGainsSteps(before: string, after: string): boolean {
  const missing = chainOf(before);
  for (const step of chainOf(after)) {
    if (step === missing[0]) missing.shift();
    else if (CHANGES_FLOW.test(step)) return false;
  }
  return missing.length === 0;
}

/** The steps that `&&` joins. */
function chainOf(script: string): string[] {
  return script
    .split("&&")
    .map((step) => step.trim().replace(/[ \t]+/g, " "))
    .filter((step) => step !== "");
}

function doesNothing(script: string): boolean {
  return script
    .replace(/"[^"]*"|'[^']*'|(?:^|\s)#.*/g, "")
    .split(/[;&|\n]+/)
    .every((command) => DOES_NOTHING.test(command.trim()));
}

function hiddenFailures(script: string): number {
  return script.match(HIDES_FAILURE)?.length ?? 0;
}
