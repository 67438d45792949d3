// Checks the types of the package in the current folder. `tsc` would also check the source of every
// package that it imports, so the engine would be checked once for each package above it.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

// `import` would first scan all nine megabytes of it for its exports.
const ts = createRequire(import.meta.url)("typescript");

const isOwn = (file) => file.startsWith(path.resolve("src") + path.sep);
const configFile = existsSync("tsconfig.json")
  ? path.resolve("tsconfig.json")
  : path.resolve(import.meta.dirname, "../tsconfig.source.json");

const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(configFile, undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic: (problem) => fail([problem]),
});
if (!fileNames.some(isOwn)) throw new Error(`${configFile} includes nothing in ${process.cwd()}.`);

// Nothing imports a declaration file, but the packages below need theirs.
const roots = fileNames.filter((file) => isOwn(file) || file.endsWith(".d.ts"));
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const program = ts.createProgram(roots, options, host);

const problems = program
  .getSourceFiles()
  .filter(({ fileName }) => isOwn(fileName))
  .flatMap((file) => ts.getPreEmitDiagnostics(program, file));
if (errors.length + problems.length > 0) fail([...errors, ...problems]);

function fail(diagnostics) {
  console.error(ts.formatDiagnostics(ts.sortAndDeduplicateDiagnostics(diagnostics), formatHost()));
  process.exit(1);
}

function formatHost() {
  return { ...ts.sys, getCanonicalFileName: (name) => name, getNewLine: () => "\n" };
}
