export type Language = "javascript" | "python" | "go" | "rust" | "shell" | "ruby" | "java-like";

const EXTENSIONS: [Language, RegExp][] = [
  ["javascript", /\.[cm]?[jt]sx?$/],
  ["python", /\.pyi?$/],
  ["go", /\.go$/],
  ["rust", /\.rs$/],
  ["shell", /\.(?:sh|bash|bats)$/],
  ["ruby", /\.rb$/],
  ["java-like", /\.(?:java|kt|cs|php)$/],
];

const TEST_NAMES: Record<Language, RegExp> = {
  javascript: /[._-](?:test|spec|test-d|e2e|cy)\.\w+$/,
  python: /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/,
  go: /(?:^|\/)[^_./][^/]*_test\.go$/,
  rust: /(?:^|\/)(?:tests\/[^/]+|tests?|[^/]*_tests?)\.rs$/,
  shell: /\.bats$|[._-](?:test|spec)\.\w+$|(?:^|\/)test[_-][^/]*$/,
  ruby: /_(?:test|spec)\.rb$|(?:^|\/)test_(?!helper)[^/]*$/,
  "java-like": /(?:\wTests?|[a-z\d]IT)\.\w+$/,
};

const TEST_PLACE = /(?:^|\/)(?:(?:tests?|__tests__|specs?|e2e)\/|test(?:-[^/]*)?\.\w+$)/;
const HELPER = /(?:^|\/)_*(?:test-)?(?:helpers?|support|utils?|mocks?|setup|common)_*[/.]/;
const THIRD_PARTY =
  /(?:^|\/)(?:node_modules|vendor|third_party|\.?venv|testdata|_*(?:fixtures?|snapshots?)_*)\//;

export function languageOf(path: string): Language | null {
  return EXTENSIONS.find(([, pattern]) => pattern.test(path))?.[0] ?? null;
}

/**
 * Why a runner would take this path for a test. One that is merely `placed` among tests may be a
 * helper, which only its content tells.
 */
export function testPathKind(path: string): "named" | "placed" | null {
  const language = languageOf(path);
  if (language === null || isThirdParty(path)) return null;
  if (TEST_NAMES[language].test(path)) return "named";
  if (language === "python" || language === "go") return null;
  return TEST_PLACE.test(path) && !HELPER.test(path) ? "placed" : null;
}

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|e2e|testdata|__mocks__|_*(?:fixtures?|snapshots?)_*|[^/]+\.(?:\w*Tests?|spec\.\w+-snapshots))\/|^(?:(?!src\/|lib\/)[^/]+\/)*specs?\//;
const SUPPORT_FILE =
  /\.(?:snap|ambr|golden)$|(?:^|\/)(?:conftest\.py|setupTests\.\w+|(?:jest|vitest)\.setup\.\w+)$|(?:^|\/)_*test[-_.]?(?:[uU]til|[hH]elper|[sS]upport|[sS]etup)s?_*[./]/;
const INSTALLED = /(?:^|\/)(?:node_modules|vendor|third_party|\.?venv)\//;
const NOTES = /(?:^|\/)(?:README[^/]*|specs?\/.*\.md)$/i;

/** Whether a path is surely a test, or a helper, fixture or snapshot of tests. */
export function belongsToTests(path: string): boolean {
  if (INSTALLED.test(path) || NOTES.test(path)) return false;
  return testPathKind(path) === "named" || TEST_FOLDER.test(path) || SUPPORT_FILE.test(path);
}

/** Whether a path holds sample data or other people's code, which the guard ignores. */
export function isThirdParty(path: string): boolean {
  return THIRD_PARTY.test(path);
}
