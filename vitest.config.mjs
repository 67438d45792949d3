import { existsSync } from "node:fs";
import path from "node:path";

// For the packages' tests: all at once from here, or one package's from its own folder.
export default {
  // The same for every package, so that a file that many of them import is transformed once.
  root: import.meta.dirname,
  test: {
    experimental: { fsModuleCache: true },
    dir: process.cwd(),
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Only the agents' tests need the bridges. Another package's run must not rewrite them meanwhile.
    globalSetup: ["packages/agents/", ""]
      .map((folder) => path.resolve(folder, "test/build-bridges.mjs"))
      .filter((file) => existsSync(file)),
    testTimeout: 120_000,
    // Turborepo runs several packages at once, and each worker would load the same modules.
    maxWorkers: process.env.TURBO_HASH ? 1 : 2,
    // Loading the engine takes longer than most files' tests. So no test here may mock a module.
    isolate: false,
  },
};
