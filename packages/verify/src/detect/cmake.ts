import type { Folder } from "./folder.ts";
import { hasTests } from "./has-tests.ts";
import { C } from "./languages.ts";
import type { Check, Toolchain } from "./steps.ts";

const ENABLES_TESTS = /\benable_testing\s*\(|\binclude\s*\(\s*CTest\s*\)/i;
/** An option such as `SHOP_BUILD_TESTS` that is off unless it is asked for. */
const TESTS_OPTION =
  /\boption\s*\(\s*((?!DISABLE_|NO_|SKIP_|WITHOUT_)(?:[A-Z\d]+_)?(?:(?:BUILD|ENABLE|WITH)_)?(?:UNIT_?)?TEST(?:S|ING)?)\s+"[^"]*"\s*(?:OFF|NO|FALSE|0)?\s*\)/gi;

/** `others` are the toolchains in the same folder, one of which may drive CMake itself. */
export async function detectCMake(folder: Folder, others: Toolchain[]): Promise<Toolchain | null> {
  if (!folder.has("CMakeLists.txt")) return null;
  const text = (await folder.read("CMakeLists.txt")).replaceAll(/^\s*#.*/gm, "");
  // Without `project`, the file is a piece of a build that starts higher up.
  if (folder.path !== "" && !/\bproject\s*\(/i.test(text)) return null;
  const isTested = ENABLES_TESTS.test(text);
  if (!isTested && others.some(({ checks }) => checks.length > 0)) return null;

  const options = [...text.matchAll(TESTS_OPTION)].map(([, name]) => ` -D${name}=ON`).join("");
  // One rung, since a rung that has passed on a tree may be left out, and the tests need the build.
  const build = `cmake -S . -B build${options} && cmake --build build --parallel 4`;
  const noTests =
    /\badd_test\s*\(/i.test(text) || (await hasTests(folder, C)) ? " --no-tests=error" : "";
  const check: Check = isTested
    ? {
        step: "test",
        name: "ctest",
        run: `${build} && ctest --test-dir build --output-on-failure${noTests}`,
      }
    : { step: "build", name: "cmake-build", run: build };
  return { name: "CMake", language: C, checks: [check], setup: [], fix: [], owns: () => true };
}
