import { posix } from "node:path";
import type { Package } from "../package-json.ts";
import { inFolder } from "./in-folder.ts";
import type { PackageManager } from "./package-manager.ts";
import { checkScripts, type CheckScript } from "./script-rungs.ts";
import type { Step } from "./steps.ts";
import type { Workspaces } from "./workspaces.ts";

interface MemberCheck {
  step: Step;
  run: string;
  covers: Step[];
  /** Those of the members that it checks. */
  folders: string[];
}

/** For each step, one command that runs the matching script of every member that has one. */
export async function memberChecks(
  steps: Step[],
  workspaces: Workspaces,
  manager: PackageManager,
): Promise<MemberCheck[]> {
  const members = dependenciesFirst(workspaces.members);
  const found: (CheckScript & { member: Package })[] = [];
  for (const member of members) {
    const caller = { program: manager.program, toRoot: posix.relative(member.folder, ".") };
    for (const check of await checkScripts(member.scripts, workspaces, caller))
      found.push({ ...check, member });
  }

  return steps.flatMap((step) => {
    const checks = found.filter((check) => check.step === step);
    const plain = checks.filter(({ mended }) => mended === undefined);
    const commands = [...new Set(plain.map(({ script }) => script))].map((script) => {
      const chosen = plain.filter((check) => check.script === script).map(({ member }) => member);
      return manager.runInMembers(script, chosen, {
        isEveryone: members.every((one) => chosen.includes(one) || !one.scripts.has(script)),
        needsOrder: step === "build" && chosen.some((one) => needs(one, chosen).length > 0),
      });
    });
    for (const { mended, member } of checks)
      if (mended !== undefined) commands.push(`(${inFolder(member.folder, mended)})`);
    const folders = checks.map(({ member }) => member.folder);
    const covers = checks.flatMap((check) => check.covers);
    return checks.length === 0 ? [] : [{ step, run: commands.join(" && "), covers, folders }];
  });
}

export function dependenciesFirst(members: Package[]): Package[] {
  const seen = new Set<Package>();
  function visit(member: Package): Package[] {
    if (seen.has(member)) return [];
    seen.add(member);
    return [...needs(member, members).flatMap(visit), member];
  }
  return members.flatMap(visit);
}

function needs(member: Package, others: Package[]): Package[] {
  return others.filter(({ name }) => member.dependencies.has(name));
}
