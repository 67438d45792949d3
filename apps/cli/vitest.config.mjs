// One file mocks a module, and so cannot share what is loaded with the others.
const mocking = "test/arguments.test.ts";

export default {
  test: {
    testTimeout: 30_000,
    // So that the second of the two finds its files transformed.
    maxWorkers: 1,
    experimental: { fsModuleCache: true },
    projects: [
      { extends: true, test: { name: "mocking", include: [mocking] } },
      {
        extends: true,
        test: { name: "plain", include: ["test/*.test.ts"], exclude: [mocking], isolate: false },
      },
    ],
  },
};
