import picomatch from "picomatch";
import { rewritesFiles, watches } from "./command-traits.ts";
import type { Folder } from "./folder.ts";
import { hasTests } from "./has-tests.ts";
import { readJsonc } from "./jsonc.ts";
import { JAVASCRIPT } from "./languages.ts";
import { asItIs, runsTests, type Check, type Toolchain } from "./steps.ts";
import { tableOf } from "./toml.ts";

/** `node` is the toolchain of a package.json in the same folder. */
export async function detectDeno(
  folder: Folder,
  node: Toolchain | null,
): Promise<Toolchain | null> {
  if (!folder.has("deno.json", "deno.jsonc")) return null;
  const config = readJsonc((await folder.read("deno.json")) || (await folder.read("deno.jsonc")));
  const tasks = tableOf(config.tasks);
  const own = textsOf("test", tasks);
  const hasTask = own.length > 0 && !own.some((text) => watches(text) || rewritesFiles(text));
  // A package for Node may have the file only to be published.
  if (!hasTask && node !== null && runsTests(node)) return null;

  const checks: Check[] = [];
  if (config.fmt) checks.push({ step: "format", name: "deno-fmt", run: "deno fmt --check" });
  if (config.lint) checks.push({ step: "lint", name: "deno-lint", run: "deno lint" });
  if (hasTask) checks.push({ step: "test", name: "deno-test", run: "deno task test" });
  else if (await hasTests(folder, JAVASCRIPT))
    checks.push({ step: "test", name: "deno-test", run: "deno test --allow-all" });
  else checks.push({ step: "types", name: "deno-check", run: "deno check ." });

  const members = [config.workspace, tableOf(config.workspace).members]
    .flat()
    .filter((glob) => typeof glob === "string" && glob !== "")
    .map((glob) => String(glob).replace(/(?<=.)\/$/, ""));
  const when = ["**/deno.{json,jsonc}", "deno.lock"];
  return {
    name: "Deno",
    language: JAVASCRIPT,
    checks,
    setup: folder.has("deno.lock") ? [{ run: "deno install --frozen", when }] : [],
    fix: config.fmt ? ["deno fmt --permit-no-files"] : [],
    owns: (path) => picomatch.isMatch(path, members),
    explain(command) {
      if (/^deno (?:fmt|lint|check|test)(?: |$)/.test(command)) return asItIs(command);
      const texts = textsOf(/^deno task ([\w:-]+)$/.exec(command)?.[1] ?? "", tasks);
      return texts.length > 0 ? { run: command, texts } : null;
    },
  };
}

/** A task's command, with those of the tasks that it calls or depends on. */
function textsOf(name: string, tasks: Record<string, unknown>, seen: string[] = []): string[] {
  if (seen.includes(name) || !Object.hasOwn(tasks, name)) return [];
  const { command = tasks[name], dependencies } = tableOf(tasks[name]);
  const own = typeof command === "string" ? [command] : [];
  const called = [
    ...(Array.isArray(dependencies) ? dependencies.map(String) : []),
    ...(own[0]?.match(/(?<=\bdeno task )[\w:-]+/g) ?? []),
  ];
  return [...called.flatMap((task) => textsOf(task, tasks, [...seen, name])), ...own];
}
