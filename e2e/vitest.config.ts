import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // More than two cores' worth, since tests also wait: for time limits, leases and grace periods.
    maxWorkers: 3,
    // What is tested runs in other processes, so a worker can serve one file after another.
    isolate: false,
    globalSetup: "support/code-cache/setup.ts",
  },
});
