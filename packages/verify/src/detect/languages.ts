/** Toolchains of one language can run each other's tests, as Deno and Node or CMake and Make can. */
export interface Language {
  name: string;
  /** Those of its source files. */
  extensions: string[];
  /** The name of a file that makes a folder a project. */
  manifest: RegExp;
  /** The path of a file that is surely a test. */
  test: RegExp;
  /** How its tests are usually run. */
  usual: string;
}

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: [".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".vue", ".svelte"],
  manifest: /^(?:package\.json|deno\.jsonc?)$/,
  test: /(?:[._]test|\.spec|(?:^|\/)test|(?:^|\/)(?:test|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,
  usual: "npm test",
};
export const PYTHON: Language = {
  name: "Python",
  extensions: [".py"],
  manifest: /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile|manage\.py|requirements\.txt)$/,
  test: /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/,
  usual: "python3 -m pytest",
};
export const GO: Language = {
  name: "Go",
  extensions: [".go"],
  manifest: /^go\.mod$/,
  test: /_test\.go$/,
  usual: "go test ./...",
};
export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  manifest: /^Cargo\.toml$/,
  test: /(?:^|\/)(?:tests\/[^/]+|tests)\.rs$/,
  usual: "cargo test",
};
export const JVM: Language = {
  name: "JVM",
  extensions: [".java", ".kt", ".scala", ".groovy"],
  manifest: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  test: /(?:^|\/)src\/(?:test|(?:common|jvm)Test)\/.*\.(?:java|kt|scala|groovy)$/,
  usual: "mvn test",
};
export const DOTNET: Language = {
  name: ".NET",
  extensions: [".cs", ".fs", ".vb"],
  manifest: /\.(?:slnx?|[cf]sproj|vbproj)$/,
  test: /(?:Tests?|Specs?)(?:\/.*|\d*)\.(?:cs|fs|vb)$/,
  usual: "dotnet test",
};
export const RUBY: Language = {
  name: "Ruby",
  extensions: [".rb"],
  manifest: /^(?:Gemfile|Rakefile|.+\.gemspec)$/,
  test: /(?:^|\/)(?:test|spec)\/(?:.*_(?:test|spec)|(?:.*\/)?(?:test|spec)_(?!helper)[^/]*)\.rb$/,
  usual: "bundle exec rake test",
};
export const PHP: Language = {
  name: "PHP",
  extensions: [".php"],
  manifest: /^(?:composer\.json|phpunit\.(?:xml|xml\.dist|dist\.xml))$/,
  test: /Test\.php$|\.phpt$/,
  usual: "vendor/bin/phpunit",
};
export const C: Language = {
  name: "C or C++",
  extensions: [".c", ".cc", ".cpp", ".cxx", ".h", ".hpp"],
  manifest: /^(?:CMakeLists\.txt|(?:GNUm|M|m)akefile|meson\.build|configure\.ac)$/,
  test: /(?:(?:^|\/)tests?\/.*|(?:^|\/)test_[^/]*|[-_]tests?)\.(?:c|cc|cpp|cxx)$/,
  usual: "make check",
};

/** Pawl has no toolchain for these, but knows their tests when it sees them. */
const WITHOUT_TOOLCHAIN: Language[] = (
  [
    ["Elixir", /^mix\.exs$/, /_test\.exs$/, "mix test"],
    ["Dart", /^pubspec\.yaml$/, /_test\.dart$/, "dart test"],
    ["Swift", /^Package\.swift$/, /(?:^|\/)Tests\/.*\.swift$/, "swift test"],
    ["Scala", /^build\.sbt$/, /(?:^|\/)src\/test\/.*\.scala$/, "sbt test"],
    ["Clojure", /^project\.clj$/, /_test\.clj[cs]?$/, "lein test"],
    ["Haskell", /\.cabal$/, /(?:^|\/)tests?\/.*\.hs$/, "cabal test"],
  ] as const
).map(([name, manifest, test, usual]) => ({ name, extensions: [], manifest, test, usual }));

export const LANGUAGES: Language[] = [
  JAVASCRIPT,
  PYTHON,
  GO,
  RUST,
  JVM,
  DOTNET,
  RUBY,
  PHP,
  C,
  ...WITHOUT_TOOLCHAIN,
];
