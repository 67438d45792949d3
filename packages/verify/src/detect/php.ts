import type { SetupStep } from "@pawl/engine/ports";
import { rewritesFiles } from "./command-traits.ts";
import type { Folder } from "./folder.ts";
import { readJsonc } from "./jsonc.ts";
import { PHP } from "./languages.ts";
import { asItIs, type Check, type Explained, type Toolchain } from "./steps.ts";
import { tableOf } from "./toml.ts";

const PHPUNIT_FILES = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"];
/** The package that brings each program, where its name does not say. */
const PACKAGES: Record<string, string> = { phpcs: "php_codesniffer", phpstan: "stan" };

interface Composer {
  scripts: Record<string, unknown>;
  packages: string[];
}

export async function detectPhp(folder: Folder): Promise<Toolchain | null> {
  if (!folder.has("composer.json", ...PHPUNIT_FILES)) return null;
  const manifest = readJsonc(await folder.read("composer.json"));
  const required = { ...tableOf(manifest.require), ...tableOf(manifest["require-dev"]) };
  const composer = { scripts: tableOf(manifest.scripts), packages: Object.keys(required) };
  const test = await testOf(folder, composer);
  return {
    name: "PHP",
    language: PHP,
    checks: test === null ? [] : [{ step: "test", ...test }],
    setup: test === null ? [] : setupOf(folder),
    fix: [],
    explain: (command) => (test === null ? null : explain(command, composer)),
  };
}

async function testOf(folder: Folder, composer: Composer): Promise<Omit<Check, "step"> | null> {
  const script = ["test", "tests", "phpunit"].find((name) => {
    const texts = textsOf(name, composer);
    return texts.length > 0 && !texts.some(rewritesFiles);
  });
  if (script !== undefined) return { name: "composer-test", run: `composer ${script}` };
  if (composer.packages.includes("pestphp/pest") && folder.has("tests"))
    return { name: "pest", run: "vendor/bin/pest" };
  const tests = folder.has(...PHPUNIT_FILES) ? "" : folder.has("tests") ? " tests" : null;
  if (tests === null) return null;
  if (folder.has("artisan")) return { name: "artisan-test", run: "php artisan test" };
  if (composer.packages.includes("phpunit/phpunit"))
    return { name: "phpunit", run: `vendor/bin/phpunit${tests}` };
  if (tests !== "") return null;
  if (folder.has("bin") && (await folder.open("bin")).has("phpunit"))
    return { name: "phpunit", run: "php bin/phpunit" };
  // Another package may bring PHPUnit along, or the machine may have it.
  return { name: "phpunit", run: 'PATH="$PWD/vendor/bin:$PATH" phpunit' };
}

function setupOf(folder: Folder): SetupStep[] {
  if (!folder.has("composer.json")) return [];
  const run = "composer install --no-interaction --no-progress";
  const install = { run, when: ["composer.json", "composer.lock"] };
  if (!folder.has("artisan") || !folder.has(".env.example")) return [install];
  // Laravel does not start without a key. A .env that is tracked or copied stays as it is.
  const key = "test -e .env || { cp .env.example .env && php artisan key:generate; }";
  return [install, { run: key, when: [".env.example"] }];
}

function explain(command: string, composer: Composer): Explained | null {
  if (/^php artisan test(?: |$)/.test(command)) return asItIs(command);
  const script = /^composer (?:run(?:-script)? )?([\w:-]+)$/.exec(command)?.[1];
  if (script !== undefined) {
    const texts = textsOf(script, composer);
    return texts.length > 0 ? { run: `composer ${script}`, texts } : null;
  }
  const [, tool, args = ""] = /^(?:php )?(?:\.\/)?vendor\/bin\/([\w-]+)( .*)?$/.exec(command) ?? [];
  const isInstalled = composer.packages.some(
    (name) => tool && name.includes(PACKAGES[tool] ?? tool),
  );
  return isInstalled ? asItIs(`vendor/bin/${tool}${args}`) : null;
}

/** A script's commands, with those of the scripts that it names as `@name`. */
function textsOf(name: string, composer: Composer, seen: string[] = []): string[] {
  if (seen.includes(name) || !Object.hasOwn(composer.scripts, name)) return [];
  return [composer.scripts[name]].flat().flatMap((text: unknown) => {
    if (typeof text !== "string") return [];
    const called = textsOf(/^@(\S+)/.exec(text)?.[1] ?? name, composer, [...seen, name]);
    return called.length > 0 ? called : [text.replace(/^@/, "")];
  });
}
