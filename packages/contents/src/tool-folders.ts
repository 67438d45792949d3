import { posix } from "node:path";

/** Nobody keeps source under these names. */
const toolNames = new Set(
  words(`
    node_modules bower_components jspm_packages site-packages __pycache__ __pypackages__ .venv
    .pytest_cache .mypy_cache .ruff_cache .hypothesis .tox .nox .eggs .ipynb_checkpoints htmlcov
    .next .nuxt .svelte-kit .angular .turbo .parcel-cache .docusaurus .pnpm-store .nyc_output
    .gradle .kotlin .terraform .dart_tool .stack-work .zig-cache CMakeFiles DerivedData
  `),
);

/** A tool writes one of these at the top of a folder that is its own. */
const markers = words(`
  pyvenv.cfg CACHEDIR.TAG conda-meta CMakeCache.txt .rustc_info.json maven-status Manifest.lock
  project.assets.json lcov.info lcov-report coverage-final.json .last-run.json
`);

/** Tools use these names, but so do people. */
const outputName = /^(?:dist|build|_build|out|target|obj|bin|coverage|vendor|deps)$/;
const compiled =
  /\.(?:o|obj|class|pyc|beam|rlib|rmeta|whl|tsbuildinfo|[cm]?js\.map|css\.map|deps\.json)$|(?:^|\/)assets\/[\w.]+-(?=[\w-]*[A-Z\d])[\w-]{8}\.js$|\.[0-9a-f]{8,20}(?:\.chunk)?\.js$/;
/** People keep these in `vendor` or `bin`, but not where a build puts its results. */
const packaged = /\.(?:tar\.\w+|tgz|zip|egg|gem|jar|war|nupkg|deb|rpm|exe|dll|so|dylib)$/;
const resultsName = /^(?:dist|_?build|out|target)$/;
const cacheFolder = /(?:^|\/)(?:\.[\w.-]*cache|\.(?:yarn|npm)\/_?(?:ca)?cache)$/i;
const pythonProject = /^(?:setup\.(?:py|cfg)|pyproject\.toml)$/;
const outputOption = String.raw`(?:\bout-?(?:dir|file)|output-path|\s-[do])["':=\s]+(?:\./)?`;
const vendored =
  /^(?:modules\.txt|composer\/installed\.json|[^/]+\/\.cargo-checksum\.json|bundle\/ruby\/.*)$/;
const script = /\.[cm]?js$|\.d\.[cm]?ts$/;

/** What is known of a folder's project. Paths are relative to the folder that holds both. */
export interface Surroundings {
  /** The text of the `package.json` and `tsconfig.json` files there. */
  buildSettings: string;
  /** The names there. */
  beside: readonly string[];
  /** The files below `src` there. */
  sources: readonly string[];
}

export function isToolFolderName(name: string): boolean {
  return toolNames.has(name) || /\.(?:egg|dist)-info$/.test(name);
}

/** By the names in it. */
export function isToolFolder(names: readonly string[]): boolean {
  return markers.some((marker) => names.includes(marker));
}

/** Whether `Surroundings` can show anything about a folder of this name. */
export function mayBeOutput(name: string): boolean {
  return outputName.test(name) || /^(?:lib|esm|cjs)$/.test(name);
}

/** What shows that a tool made a folder with these files in it. Null if nothing does. */
export function evidenceOfTool(
  folder: string,
  files: readonly string[],
  around: Surroundings | null,
): string | null {
  const name = posix.basename(folder);
  if (isToolFolderName(name)) return "only tools use that name";
  const tops = new Set(files.map((file) => file.split("/", 1)[0] ?? ""));
  const marker =
    markers.find((one) => tops.has(one)) ?? [...tops].find((top) => top.endsWith(".dist-info"));
  if (marker) return `it holds ${marker}`;

  if (
    cacheFolder.test(folder) &&
    files.some((file) => !/^(?:\.git\w+|\.keep|README.*)$/.test(file))
  )
    return "it is a tool's cache";

  const isProduct = (file: string): boolean =>
    compiled.test(file) ||
    (name === "vendor" && vendored.test(file)) ||
    (resultsName.test(name) && !file.includes("/") && packaged.test(file));
  const product = outputName.test(name) ? files.find(isProduct) : undefined;
  if (product) return `it holds ${product}`;
  if (around === null || !mayBeOutput(name)) return null;

  const writesThere = new RegExp(String.raw`${outputOption}${name}(?![\w.-])`, "i");
  if (writesThere.test(around.buildSettings) || (name === "dist" && isBundled(files, around)))
    return "the project's build writes to it";
  if (name === "build" && isStaged(files, around)) return "it holds setuptools' copy of the source";
  const stem = (file: string): string => file.replace(/(?:\.d)?\.\w+$/, "");
  // A script may have a source's name by chance, but not where TypeScript or a copy is the likelier cause.
  const stems = new Set(
    around.sources.filter((file) => name === "dist" || /\.[cm]?tsx?$/.test(file)).map(stem),
  );
  const scripts = files.filter((file) => script.test(file));
  // People write one entry point, such as `esm/index.js`, to wrap what the build made.
  const fewest = /^(?:dist|out)$/.test(name) ? 1 : 2;
  const isMirror =
    new Set(scripts.map(stem)).size >= fewest && scripts.every((file) => stems.has(stem(file)));
  return isMirror && /^(?:dist|out|lib|esm|cjs)$/.test(name) ? "it mirrors src/" : null;
}

/** Bundlers write to `dist` unless they are told otherwise. A build that runs a file there reads it. */
function isBundled(files: readonly string[], { buildSettings }: Surroundings): boolean {
  const build = /"(?:build|bundle)[\w:]*"\s*:\s*"((?:[^"\\]|\\.)*)"/g;
  const commands = [...buildSettings.matchAll(build)].map(([, command = ""]) => command);
  return (
    commands.length > 0 &&
    !commands.some((command) => /\b(?:node|tsx|sh|bash) (?:\.\/)?dist\//.test(command)) &&
    !new RegExp(outputOption, "i").test(buildSettings) &&
    files.some((file) => script.test(file) || /\.(?:css|html)$/.test(file))
  );
}

/** Setuptools copies each package or module to `build/lib`, or to `build/lib.PLATFORM`. */
function isStaged(files: readonly string[], { beside, sources }: Surroundings): boolean {
  const isOwn = (top = ""): boolean => top !== "" && [...beside, ...sources].includes(top);
  return (
    beside.some((name) => pythonProject.test(name)) &&
    files.some((file) => isOwn(/^lib(?:\.[^/]+)?\/(?=.*\.py$)([^/]+)/.exec(file)?.[1]))
  );
}

/** For a long list of names, which is easier to read as a block of text. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
