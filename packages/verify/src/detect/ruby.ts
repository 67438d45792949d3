import type { Folder } from "./folder.ts";
import { hasTests } from "./has-tests.ts";
import { RUBY } from "./languages.ts";
import { asItIs, type Check, type Explained, type Toolchain } from "./steps.ts";

/** Gems that the machine lacks go into the worktree, and never among the user's own. */
const INSTALL =
  "bundle check || { bundle config set --local path vendor/bundle && bundle install; }";
const TEST_TASK =
  /\btask[ (]+(?::test\b(?!:)|["']test["']|test:)|TestTask\.(?:new|create)(?![ (]+[:"'](?!test["')\s]))/;

export async function detectRuby(folder: Folder): Promise<Toolchain | null> {
  if (!folder.names.some((name) => RUBY.manifest.test(name))) return null;
  const prefix = folder.has("Gemfile") ? "bundle exec " : "";
  const rakefile = await folder.read("Rakefile");
  const lists = folder.names.filter((name) => /^Gemfile$|\.gemspec$/.test(name));
  const gems = (await Promise.all(lists.map((name) => folder.read(name)))).join("\n");
  const isRails = folder.has("bin") && (await folder.open("bin")).has("rails");
  const hasMinitests = folder.has("test") && (await hasTests(await folder.open("test"), RUBY));

  const checks: Check[] = [];
  if (folder.has("spec") && (folder.has(".rspec") || /["']rspec/.test(gems)))
    checks.push({ step: "test", name: "rspec", run: `${prefix}rspec` });
  if (isRails && (checks.length === 0 ? folder.has("test") : hasMinitests))
    checks.push({ step: "test", name: "rails-test", run: "bin/rails test" });
  else if (TEST_TASK.test(rakefile) && (checks.length === 0 || hasMinitests))
    checks.push({ step: "test", name: "rake-test", run: `${prefix}rake test` });
  else if (checks.length === 0 && /TestTask\.new[ (]+[:"']spec\b/.test(rakefile))
    checks.push({ step: "test", name: "rake-spec", run: `${prefix}rake spec` });

  // A Gemfile may be there only for CocoaPods or for a site.
  const needsGems = prefix !== "" && checks.length > 0;
  const when = ["Gemfile", "Gemfile.lock", "*.gemspec", ".ruby-version"];
  return {
    name: "Ruby",
    language: RUBY,
    checks,
    setup: needsGems ? [{ run: INSTALL, when }] : [],
    fix: [],
    explain: (command) => (checks.length > 0 ? explain(command, prefix, rakefile, gems) : null),
  };
}

function explain(
  command: string,
  prefix: string,
  rakefile: string,
  gems: string,
): Explained | null {
  if (/^bin\/rails test(?: |$)/.test(command)) return asItIs(command);
  const [, tool, args = ""] =
    /^(?:bundle exec |bin\/)?(rake|rspec|rubocop|standardrb)( .*)?$/.exec(command) ?? [];
  if (tool === undefined) return null;
  const run = prefix + tool + args;
  if (tool !== "rake") return gems.includes(tool.replace(/rb$/, "")) ? asItIs(run) : null;

  const tasks = args === "" ? defaultTasks(rakefile) : args.trim().split(" ");
  if (!tasks.every((task) => /^(?:test|spec|rubocop|standard|compile)$/.test(task))) return null;
  const isRspec = (task: string): boolean => task === "spec" && /rspec/i.test(rakefile);
  return { run, texts: tasks.map((task) => (isRspec(task) ? "rspec" : `rake ${task}`)) };
}

function defaultTasks(rakefile: string): string[] {
  const list = /^\s*task[ (]+(?::default\s*=>|["']default["']\s*=>|default:)([^#\n]*)/m.exec(
    rakefile,
  );
  return list?.[1]?.replace(/%[iw]/, "").match(/\w[\w:]*/g) ?? [];
}
