export default { test: { testTimeout: 30_000, globalSetup: "test/build-bridges.mjs" } };
