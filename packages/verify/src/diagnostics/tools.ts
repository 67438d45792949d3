import type { Tool } from "./parser.ts";
import { anyTap } from "./tools/any-tap.ts";
import { ava } from "./tools/ava.ts";
import { biome } from "./tools/biome.ts";
import { cargoBuild } from "./tools/cargo-build.ts";
import { cargoFmt } from "./tools/cargo-fmt.ts";
import { cargoTest } from "./tools/cargo-test.ts";
import { ctest } from "./tools/ctest.ts";
import { denoTest } from "./tools/deno-test.ts";
import { dotnetTest } from "./tools/dotnet-test.ts";
import { eslint } from "./tools/eslint.ts";
import { goBuild } from "./tools/go-build.ts";
import { goTest } from "./tools/go-test.ts";
import { gofmt } from "./tools/gofmt.ts";
import { jest } from "./tools/jest.ts";
import { mocha } from "./tools/mocha.ts";
import { mypy } from "./tools/mypy.ts";
import { nodeTest } from "./tools/node-test.ts";
import { oxlint } from "./tools/oxlint.ts";
import { pest, phpunit } from "./tools/php.ts";
import { playwright } from "./tools/playwright.ts";
import { prettier } from "./tools/prettier.ts";
import { pytest } from "./tools/pytest.ts";
import { minitest, rspec } from "./tools/ruby.ts";
import { ruff } from "./tools/ruff.ts";
import { tap } from "./tools/tap.ts";
import { tape } from "./tools/tape.ts";
import { tsc } from "./tools/tsc.ts";
import { vitest } from "./tools/vitest.ts";

/** Within a package, problems are shown in this order: what does not compile explains the tests that fail. */
export const TOOLS: Tool[] = [
  tsc,
  goBuild,
  cargoBuild,
  mypy,
  vitest,
  jest,
  mocha,
  ava,
  nodeTest,
  tap,
  tape,
  playwright,
  pytest,
  goTest,
  cargoTest,
  denoTest,
  minitest,
  rspec,
  phpunit,
  pest,
  dotnetTest,
  ctest,
  anyTap,
  eslint,
  oxlint,
  biome,
  ruff,
  prettier,
  gofmt,
  cargoFmt,
];
