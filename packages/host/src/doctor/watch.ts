import { trackerQueryOf } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { assertSandboxStarts } from "@pawl/runner";
import { withTrackerDefaults } from "../trackers/defaults.ts";
import type { TrackerPlace } from "../trackers/open.ts";
import { runnerEnv } from "../wiring/settings.ts";
import type { Findings } from "./findings.ts";

/** What would keep a server from following `watch`. It stops no other run, so these only warn. */
export async function checkWatch(findings: Findings, place: TrackerPlace): Promise<void> {
  const { config, env } = place;
  const passes = async (about: string, step: () => Promise<unknown>): Promise<boolean> => {
    try {
      await step();
      return true;
    } catch (error) {
      if (!(error instanceof PawlError)) throw error;
      findings.warning("watch", `${about} ${error.message}`, error.cure);
      return false;
    }
  };

  const names = [config.watch ?? []].flat();
  for (const name of names) {
    const query = trackerQueryOf(name);
    if (query === null) continue;
    const { readIssues } = await import("../trackers/open.ts");
    const about = `A server with this environment could not follow ${name}.`;
    if (await passes(about, () => readIssues(place, query)))
      findings.ok("watch", `${name} can be read`);
  }
  // A remote run is sandboxed on the workers, which cannot be checked from here.
  if (!config.remote && names.some((name) => withTrackerDefaults(name, config, config).sandbox)) {
    await passes("A run from a tracker is sandboxed.", () =>
      assertSandboxStarts(runnerEnv(config, env)),
    );
  }
}
