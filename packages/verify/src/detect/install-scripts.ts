import type { Package, PackageJson } from "../package-json.ts";
import { dependenciesFirst } from "./member-checks.ts";
import type { PackageManager } from "./package-manager.ts";

/** One command for the project's own scripts that an install runs. Undefined if it has none. */
export function installScripts(
  manager: PackageManager,
  root: PackageJson,
  members: Package[],
): string | undefined {
  const { inRoot, inMembers, runsHooks } = manager.lifecycle;
  const toRun = (names: readonly string[], { scripts }: PackageJson): string[] => {
    const present = names.filter((name) => scripts.has(name));
    const isHook = (name: string): boolean =>
      present.some((other) => name === `pre${other}` || name === `post${other}`);
    return present.filter((name) => !(runsHooks && isHook(name)));
  };
  const commands = [
    ...dependenciesFirst(members).flatMap((member) =>
      toRun(inMembers, member).map((name) =>
        manager.runInMembers(name, [member], { isEveryone: false, needsOrder: false }),
      ),
    ),
    ...toRun(inRoot, root).map((name) => `${manager.program} run ${name}`),
  ];
  return commands.join(" && ") || undefined;
}
