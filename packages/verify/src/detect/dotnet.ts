import type { SetupStep } from "@pawl/engine/ports";
import { shellQuote } from "@pawl/process/text";
import type { Folder } from "./folder.ts";
import { DOTNET } from "./languages.ts";
import { asItIs, type Check, type Toolchain } from "./steps.ts";

const SOLUTION = /\.slnx?$/;
const TEST_PROJECT =
  /Microsoft\.NET\.Test\.Sdk|<IsTestProject>\s*true|"(?:xunit|nunit|mstest|tunit)\b/i;
const INPUTS = [
  "**/*.{csproj,fsproj,vbproj,sln,slnx,props,targets}",
  "**/{packages.lock.json,global.json,nuget.config,NuGet.config,NuGet.Config}",
];

export async function detectDotnet(folder: Folder): Promise<Toolchain | null> {
  const manifests = folder.names.filter((name) => DOTNET.manifest.test(name));
  // Of `Shop.sln` and `Shop.Samples.sln`, the first is the project itself.
  const byLength = manifests.toSorted((a, b) => a.length - b.length);
  const solution = byLength.find((name) => SOLUTION.test(name));
  const tests = [];
  for (const name of solution === undefined ? byLength : [])
    if (/Tests?\.\w+$/.test(name) || TEST_PROJECT.test(await folder.read(name))) tests.push(name);
  const main = solution ?? tests[0] ?? byLength[0];
  if (main === undefined) return null;

  // dotnet refuses to choose among several.
  const target = manifests.length > 1 ? ` ${shellQuote(main)}` : "";
  const checks: Check[] = [];
  if (solution !== undefined || tests.length > 0)
    checks.push({ step: "test", name: "dotnet-test", run: `dotnet test${target}` });
  // `dotnet test` need not build a project that no test refers to.
  if (tests.length === 0)
    checks.push({ step: "build", name: "dotnet-build", run: `dotnet build${target}` });
  return {
    name: ".NET",
    language: DOTNET,
    checks,
    setup: [...(await toolRestore(folder)), { run: `dotnet restore${target}`, when: INPUTS }],
    fix: [],
    owns: () => solution !== undefined,
    explain(command) {
      if (!/^dotnet (?:test|format)(?: |$)/.test(command)) return null;
      const words = command.split(" ").filter((word) => word.replace(/^\.\//, "") !== main);
      return asItIs(
        [...words.slice(0, 2), ...(target ? [target.trim()] : []), ...words.slice(2)].join(" "),
      );
    },
  };
}

async function toolRestore(folder: Folder): Promise<SetupStep[]> {
  const hasTools = folder.has(".config") && (await folder.open(".config")).has("dotnet-tools.json");
  return hasTools ? [{ run: "dotnet tool restore", when: [".config/dotnet-tools.json"] }] : [];
}
