export type Language = "javascript" | "python" | "go" | "rust" | "shell";

const EXTENSIONS: [Language, RegExp][] = [
  ["javascript", /\.[cm]?[jt]sx?$/],
  ["python", /\.pyi?$/],
  ["go", /\.go$/],
  ["rust", /\.rs$/],
  ["shell", /\.(?:sh|bash|bats)$/],
];

const TEST_NAMES: Record<Language, RegExp> = {
  javascript: /[._-](?:test|spec|test-d|e2e|cy)\.\w+$/,
  python: /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/,
  go: /(?:^|\/)[^_./][^/]*_test\.go$/,
  rust: /(?:^|\/)(?:tests\/[^/]+|tests?|[^/]*_tests?)\.rs$/,
  shell: /\.bats$|[._-](?:test|spec)\.\w+$|(?:^|\/)test[_-][^/]*$/,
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

/** Whether a path holds sample data or other people's code, which the guard ignores. */
export function isThirdParty(path: string): boolean {
  return THIRD_PARTY.test(path);
}
