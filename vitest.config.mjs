import { existsSync } from "node:fs";

// For the packages' tests: all at once from here, or one package's from its own folder.
export default {
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Only the agents' tests need the bridges. Another package's run must not rewrite them meanwhile.
    globalSetup: ["packages/agents/", ""]
      .map((folder) => `${folder}test/build-bridges.mjs`)
      .filter((file) => existsSync(file)),
    testTimeout: 120_000,
    maxWorkers: 2,
    // Loading the engine takes longer than most files' tests. So no test here may mock a module.
    isolate: false,
  },
};
