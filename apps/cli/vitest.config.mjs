// Its own, since a test here mocks a module and so needs each file isolated.
export default { test: { testTimeout: 30_000 } };
