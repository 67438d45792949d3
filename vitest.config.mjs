import path from "node:path";

// For the packages' tests: all at once from here, or one package's from its own folder.
export default {
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: path.join(import.meta.dirname, "packages/agents/test/build-bridges.mjs"),
    testTimeout: 120_000,
    maxWorkers: 2,
    // Loading the engine takes longer than most files' tests. So no test here may mock a module.
    isolate: false,
  },
};
