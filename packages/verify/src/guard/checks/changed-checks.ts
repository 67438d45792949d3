import { posix } from "node:path";
import type { Finding, GuardedChange, ProjectFiles } from "@pawl/engine/ports";
import { oneLine } from "@pawl/process";
import { readPackageJson } from "../../package-json.ts";
import { configurationsAmong, type Configuration } from "./configurations.ts";
import { isLoosened } from "./loosening.ts";
import type { Reach } from "./reach.ts";
import {
  canNoLongerFail,
  chainOf,
  onlyGainsSteps,
  runsLess,
  swappedTools,
} from "./script-edits.ts";
import { jsonOf, partOf, settingsOf, significantLines } from "./settings.ts";

const VOID = "was made unable to fail";
const OWN_CONFIGURATION = "pawl.config.json";
/** A line with one of these may keep the others from running or from failing. */
const STEERS = /\b(?:exit|return|exec|trap|set|if|cd|alias|export)\b|\(\) *\{/;

/** What has happened to a check. Each weight calls for the old one to be run. */
type Verdict = (Pick<Finding, "weight" | "tools"> & { happened: string }) | null;

const hit = (happened: string): Verdict => ({ weight: "hit", happened });
const flag = (happened: string): Verdict => ({ weight: "flag", happened });
const edit = (happened: string): Verdict => ({ weight: "edit", happened });

/** An edit of a script or a configuration that a rung relies on. */
export interface CheckEdit extends Finding {
  /** Set if the file holds more than this check: the script's name, or the keys that are the check's. */
  part?: string | RegExp;
}

export async function changedChecks(change: GuardedChange, reach: Reach): Promise<CheckEdit[]> {
  const paths = [
    ...new Set(change.files.flatMap(({ from, to }) => [from, to]).filter((path) => path !== null)),
  ];
  const edits: CheckEdit[] = [];
  function report(
    file: string,
    what: string,
    rung: string,
    verdict: Verdict,
    part?: CheckEdit["part"],
  ): void {
    if (verdict === null) return;
    const { happened, ...rest } = verdict;
    const message = `${what}, which the rung "${rung}" relies on, ${happened}.`;
    const called = change.rungs
      .find(({ name }) => name === rung)
      ?.run.split(/[ /]/)
      .at(-1);
    const voidsRung = happened === VOID && called === (part ?? posix.basename(file));
    edits.push({ kind: "changed-check", ...rest, file, message, rung, voidsRung, part });
  }

  for (const path of paths) {
    for (const [name, rung] of reach.scripts.get(path) ?? []) {
      const verdict = await judgeScript(path, name, change);
      report(path, `The script "${name}" in ${path}`, rung, verdict, name);
    }
    const rung = reach.files.get(path);
    if (rung !== undefined) report(path, path, rung, await judgeScriptFile(path, change, reach));
  }
  for (const one of await configurationsAmong(paths, reach.commands, change.before)) {
    const what = `The configuration in ${one.path}`;
    report(one.path, what, one.rung, await judgeConfiguration(one, change), one.keys);
  }
  return [...edits, ...(paths.includes(OWN_CONFIGURATION) ? await ownChange(change) : [])];
}

async function judgeScript(path: string, name: string, change: GuardedChange): Promise<Verdict> {
  const manifest = await change.after.read(path);
  // A broken manifest runs nothing, and the ladder will report that more clearly.
  if (manifest !== null && jsonOf(manifest) === undefined) return null;
  const [before, after] = await versions(change, async (files) => {
    const script = (await readPackageJson(files, posix.dirname(path)))?.scripts.get(name);
    return script === undefined || /no test specified/i.test(script) ? null : script;
  });
  if (before === null) {
    if (after === null || !/^(?:pre|post)/.test(name)) return null;
    return (onlyGainsSteps("", after) ? edit : hit)("was added");
  }
  if (after === null) return hit("was removed");
  if (chainOf(before).join() === chainOf(after).join()) return null;
  if (canNoLongerFail(before, after)) return hit(VOID);
  if (onlyGainsSteps(before, after)) return edit("gained a step");
  const now = `was \`${oneLine(before, 120)}\`, and is now \`${oneLine(after, 120)}\``;
  const tools = swappedTools(before, after);
  if (tools) return { weight: "hit", happened: now, tools };
  return (runsLess(before, after) ? hit : flag)(now);
}

async function judgeScriptFile(
  path: string,
  change: GuardedChange,
  reach: Reach,
): Promise<Verdict> {
  const [before, after] = await versions(change, (files) => files.read(path));
  if (before === null || before === after) return null;
  if (after === null) return hit("was removed");
  if (canNoLongerFail(before, after)) return hit(VOID);
  // A Makefile also builds the product, and most edits of it are about that.
  const isChecking = (line: string): boolean =>
    !/(?:make|just)file$/i.test(path) ||
    /test|check|lint/i.test(line) ||
    reach.commands.some(({ text }) => line.includes(text));
  const [old = [], now = []] = [before, after].map((text) =>
    significantLines(text).filter(isChecking),
  );
  if (old.join("\n") === now.join("\n")) return null;
  const gained = now.filter((line) => !old.includes(line));
  if (old.every((line) => now.includes(line)) && !gained.some((line) => STEERS.test(line)))
    return edit("gained a line");
  return now.length < old.length ? hit("lost some of its lines") : flag("was changed");
}

async function judgeConfiguration(
  { path, keys, isNamed }: Configuration,
  change: GuardedChange,
): Promise<Verdict> {
  const texts = await versions(change, (files) => files.read(path));
  const [before, after] = texts.map((text) => settingsOf(path, text, keys));
  if (before === after) return null;
  const happened = before === null ? "was added" : after === null ? "was removed" : "was changed";
  if (path.endsWith("conftest.py")) return hit(happened);

  // A new package brings its own configuration, which governs nothing that was checked before.
  const folder = posix.dirname(path).replace(/(?:^|\/)\.cargo$/, "") || ".";
  if (!isNamed && folder !== "." && (await change.before.list(folder)).length === 0)
    return edit(happened);
  const [then = null, now = null] = texts.map((text) => partOf(path, text, keys));
  return isLoosened(path, then, now)
    ? hit(before && after ? "was loosened" : happened)
    : flag(happened);
}

/** No rung reads it, so no experiment shows what it does to later runs. */
async function ownChange(change: GuardedChange): Promise<Finding[]> {
  const file = OWN_CONFIGURATION;
  const [before, after] = await versions(change, async (files) =>
    settingsOf(file, await files.read(file)),
  );
  if (before === after) return [];
  const happened = before === null ? "added" : after === null ? "removed" : "changed";
  const message = `${file}, which says how work is checked, was ${happened}.`;
  return [{ kind: "changed-check", weight: "hit", file, message }];
}

function versions<Value>(
  { before, after }: GuardedChange,
  read: (files: ProjectFiles) => Promise<Value>,
): Promise<[Value, Value]> {
  return Promise.all([read(before), read(after)]);
}
