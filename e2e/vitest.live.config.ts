import { mergeConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import config from "./vitest.config.ts";

/** Vitest starts with the largest files, but these are small and take minutes each. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      /(sweep|migration|install|ecosystems)[^/]*$/.test(moduleId) ? 0 : 1;
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

// For all that `npm test` leaves out. One file that is run without it installs only what it needs.
export default mergeConfig(config, {
  test: {
    include: ["{slow,live}/*.test.ts"],
    globalSetup: ["live/support/install-all.ts", "live/support/share-gitea.ts"],
    sequence: { sequencer: LongestFirst },
  },
});
