/** Where a tool takes its settings from, and so which edits can weaken it. */
export interface ConfiguredTool {
  /** Matches a command that runs it. */
  program: RegExp;
  /** Globs of the names of its own files. */
  files: string[];
  /** Its keys in files that it shares, by the file's name. */
  keys?: Record<string, RegExp>;
  /** Whether it also reads configuration in the folders below the one that it runs in. */
  cascades?: boolean;
  /** Flags that name a configuration file, besides the long ones that all tools share. */
  flags?: string[];
}

const SCRIPT = "{js,cjs,mjs,ts,cts,mts}";

export const CONFIGURED_TOOLS: ConfiguredTool[] = [
  {
    program: program("npm|pnpm|yarn|bun"),
    files: [],
    keys: {
      ".npmrc": /^(?:script-shell|node-options|ignore-scripts|enable-pre-post-scripts)$/,
      "pnpm-workspace.yaml": /^(?:scriptShell|nodeOptions|enablePrePostScripts)$/,
    },
  },
  {
    program: program("prettier"),
    files: [
      ".prettierrc",
      ".prettierrc.*",
      "prettier.config.*",
      ".prettierignore",
      ".editorconfig",
    ],
    keys: { "package.json": /^prettier$/ },
    cascades: true,
  },
  {
    program: program("eslint|next lint"),
    files: [
      ".eslintrc",
      ".eslintrc.*",
      "eslint.config.*",
      ".eslintignore",
      "eslint-suppressions.json",
    ],
    keys: { "package.json": /^eslint(?:Config|Ignore)$/ },
    cascades: true,
    flags: ["-c"],
  },
  {
    program: program("oxlint"),
    files: [".oxlintrc.*", "oxlint.config.*", ".eslintignore"],
    cascades: true,
    flags: ["-c"],
  },
  { program: program("biome"), files: ["{.,}biome.{json,jsonc}"], cascades: true },
  { program: program("stylelint"), files: [".stylelint*", "stylelint.config.*"], cascades: true },
  {
    program: program("tsc|vue-tsc|tsgo|svelte-check"),
    files: ["tsconfig.json"],
    flags: ["-p", "--project", "-b", "--build"],
  },
  {
    program: program("vitest"),
    files: ["vitest.{config,workspace,projects}.*"],
    keys: { [`vite.config.${SCRIPT}`]: /^test$/ },
    cascades: true,
    flags: ["-c"],
  },
  {
    program: program("jest|react-scripts test"),
    files: ["jest.config.*"],
    keys: { "package.json": /^jest$/ },
    cascades: true,
    flags: ["-c"],
  },
  { program: program("mocha"), files: [".mocharc.*"], keys: { "package.json": /^mocha$/ } },
  { program: program("ava"), files: ["ava.config.*"], keys: { "package.json": /^ava$/ } },
  { program: program("tap"), files: [".taprc"], keys: { "package.json": /^tap$/ } },
  { program: program("playwright"), files: ["playwright.config.*"], flags: ["-c"] },
  { program: program("cypress"), files: ["cypress.config.*"] },
  {
    program: program("c8|nyc"),
    files: [".{c8,nyc}rc", ".{c8,nyc}rc.*", "{c8,nyc}.config.*"],
    keys: { "package.json": /^(?:c8|nyc)$/ },
  },
  { program: program("bun test"), files: [], keys: { "bunfig.toml": /^test\./ } },
  { program: program("turbo"), files: ["turbo.{json,jsonc}"], cascades: true },
  { program: program("nx"), files: ["nx.json"] },
  ...["vite", "next", "webpack", "rollup", "tsup", "tsdown"].map((name) => ({
    program: program(name),
    files: [`${name}.config.${SCRIPT}`],
  })),
  {
    program: program("pytest|py\\.test"),
    files: ["{.,}pytest.{ini,toml}"],
    keys: {
      "pyproject.toml": /^tool\.pytest\./,
      "setup.cfg": /^tool:pytest\./,
      "tox.ini": /^pytest\./,
      "conftest.py":
        /^(?:collect_ignore|pytest_(?:\w*collect|runtest|pyfunc_call|sessionfinish|cmdline_main))/,
    },
    cascades: true,
    flags: ["-c"],
  },
  {
    program: program("ruff"),
    files: ["{.,}ruff.toml"],
    keys: { "pyproject.toml": /^tool\.ruff\./ },
    cascades: true,
  },
  {
    program: program("mypy"),
    files: ["{.,}mypy.ini"],
    keys: { "pyproject.toml": /^tool\.mypy\./, "setup.cfg": /^mypy[.-]/ },
  },
  {
    program: program("pyright"),
    files: ["pyrightconfig.json"],
    keys: { "pyproject.toml": /^tool\.pyright\./ },
  },
  { program: program("black"), files: [], keys: { "pyproject.toml": /^tool\.black\./ } },
  { program: program("flake8"), files: [".flake8"], keys: { "{setup.cfg,tox.ini}": /^flake8\./ } },
  {
    program: program("tox"),
    files: ["tox.{ini,toml}"],
    keys: { "pyproject.toml": /^tool\.tox\./ },
  },
  { program: program("golangci-lint"), files: [".golangci.*"], flags: ["-c"] },
  { program: program("staticcheck"), files: ["staticcheck.conf"], cascades: true },
  { program: program("cargo fmt|rustfmt"), files: ["{.,}rustfmt.toml"], cascades: true },
  { program: program("cargo clippy"), files: ["{.,}clippy.toml"], cascades: true },
  {
    program: program("cargo"),
    files: [],
    keys: {
      "Cargo.toml":
        /^(?:workspace\.)?lints\.|^profile\.test\.|\.(?:test|doctest|harness|autotests|default-members)$/,
      ".cargo/config{,.toml}": /^alias\.|\.(?:rustflags|runner)$/,
    },
    cascades: true,
  },
  { program: program("shellcheck"), files: [".shellcheckrc"], cascades: true },
];

function program(names: string): RegExp {
  return new RegExp(`(?:^| |bin/)(?:${names})(?:\\.[cm]?js)?(?:[ @]|$)`);
}
