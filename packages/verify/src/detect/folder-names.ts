/** Hidden folders, other people's code and what tools write. */
const FOREIGN =
  /^(?:[._].*|node_modules|bower_components|vendor(?:ed|s)?|third[-_]?party|3rd[-_]?party|extern(?:als?)?|deps|subprojects|submodules|Pods|venv|site-packages|dist|build|out|target|obj|te?mp|coverage)$/i;

/** Code that shows, measures or feeds the project, and is not the project. */
const SAMPLE =
  /(?:^|[-_.])(?:examples?|samples?|demos?|fixtures?|test-?data|templates?|starters?|boilerplates?|skeletons?|playgrounds?|bench|benchmarks?|fuzz|fuzzing)$|^(?:examples?|samples?|demos?|templates?)[-_.]|^(?:docs?|documentation|website|contrib|archived?|deprecated)$|^\{\{/i;

const TESTS =
  /(?:^|[-_.])(?:tests?|specs?|e2e)$|^(?:tests?|e2e)[-_]|^(?:testing|integration|cypress)$/i;

/** Helpers, and the native shells of an app, which need an SDK that its own checks do without. */
const AUXILIARY = /^(?:tools?|scripts?|hack|ci|android|ios|macos|windows|linux)$/i;

/** Whether a folder of this name may hold code that the project answers for. */
export function isOwnCode(name: string): boolean {
  return name === "__tests__" || !(FOREIGN.test(name) || SAMPLE.test(name));
}

/** A manifest in such a folder is most likely a test's input. */
export function isAmongTests(folder: string): boolean {
  return folder.split("/").some((name) => name === "__tests__" || TESTS.test(name));
}

export function isAuxiliary(folder: string): boolean {
  return folder.split("/").some((name) => AUXILIARY.test(name));
}
