const PROGRAMS = new Set(
  `npm npx pnpm pnpx yarn bun bunx deno node tsx tsc vite vitest jest mocha playwright cypress eslint
  oxlint prettier biome turbo nx ng next python python3 pytest tox nox uv uvx poetry pipenv pdm hatch
  ruff mypy pyright flake8 black pylint cargo rustc go gofmt golangci-lint make just task cmake ctest
  ninja meson bazel gcc clang zig mvn gradle java sbt dotnet swift swiftlint xcodebuild flutter dart
  ruby bundle rake rails rspec rubocop php composer phpunit mix cabal stack Rscript julia lua perl
  docker docker-compose kubectl helm terraform nix git sh bash zsh shellcheck bats pre-commit cd env
  timeout grep rg jq curl diff cmp ls cat echo printf true false exit`.split(/\s+/),
);
/** These programs take any words as arguments, so English after them is not a sign of prose. */
const TAKES_WORDS = /^(?:echo|printf|grep|rg)$/;
const IMPERATIVE =
  /^(?:verify|check|ensure|confirm|validate|navigate|open|visit|click|run|see|review|inspect|try|manual(?:ly)?|visual(?:ly)?|all|no|none|n\/a|tbd|todo|tests?)[:,.]?$/i;
const ENGLISH =
  /^(?:the|an|and|or|to|that|with|without|when|is|are|should|must|shall|sure|pass(?:es)?|succeeds?|works?|shows|prints|returns|exits|fails|completes|loads|appears|renders|compiles|builds|manually|successfully|->|→|—|-)[.,]?$/;
const SHELL_SYNTAX = /^(?:--?[a-z]|&&$|\|\|?$)/i;

/** Whether text reads as a sentence, even one that starts with a command: "npm test passes". */
export function isProse(text: string): boolean {
  const [first = "", ...rest] = wordsOf(text);
  if (TAKES_WORDS.test(first)) return false;
  if (first === "test" && rest.some((word) => /^(?:-[a-z]+|!?=)$/.test(word))) return false;
  if (!PROGRAMS.has(first) && !/^(?:[a-z\d_]|[./~$[({!"]|\S*[a-z]\S*\/)/.test(first)) return true;
  if (IMPERATIVE.test(first) || /^\d+[.)]$/.test(first)) return true;
  return rest.some((word, index) => {
    const before = rest[index - 1] ?? first;
    if (/[;&|]$/.test(before)) return false;
    return (
      (ENGLISH.test(word) && !(word === "-" && index === rest.length - 1)) ||
      /^\([a-z]|^<[\w-]+>$|^[a-z]+[.,]$|^`/i.test(word) ||
      /^[^\p{ASCII}]+$/u.test(word)
    );
  });
}

/** Prose that no one could have meant as a command. */
export function isSentence(text: string): boolean {
  return isProse(text) && !startsLikeCommand(text);
}

export function isSurelyCommand(text: string): boolean {
  return startsLikeCommand(text) && !isProse(text);
}

/** A known program, a path, or a word that is followed by options. */
function startsLikeCommand(text: string): boolean {
  const [first = "", ...rest] = wordsOf(text);
  return (
    PROGRAMS.has(first) ||
    /^(?:\.{1,2}\/|[[(!$])|(?:^|\/)\.?bin\/|\.sh$/.test(first) ||
    rest.some((word) => SHELL_SYNTAX.test(word))
  );
}

/** The words of the first line that does something. Quoted text and leading assignments are left out. */
function wordsOf(text: string): string[] {
  const line = text.split("\n").find((one) => !/^\s*(?:#|$)/.test(one)) ?? "";
  const words = line
    .slice(0, 2000)
    .replace(/'[^']*'|"(?:[^"\\]|\\.)*"/g, '""')
    .replace(/\s#.*/, "")
    .trim()
    .split(/\s+/);
  const start = words.findIndex((word) => !/^[a-z_]\w*=/i.test(word));
  return words.slice(Math.max(0, start));
}
