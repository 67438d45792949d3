import { mergeConfig } from "vitest/config";
import config from "./vitest.config.ts";

// For the whole live suite. One file that is run without it installs only what it needs.
export default mergeConfig(config, {
  test: { globalSetup: ["live/support/install-all.ts", "live/support/share-gitea.ts"] },
});
