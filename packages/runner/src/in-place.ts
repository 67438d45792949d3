import { rm } from "node:fs/promises";
import type { Store } from "@pawl/engine";
import {
  succeeded,
  type Rung,
  type RungFacts,
  type Verifier,
  type Watch,
} from "@pawl/engine/ports";
import { resolveCommit, uncommittedPaths, withoutGitLocation, type Repository } from "@pawl/git";
import { newMarker, valuesOf, type Environment } from "@pawl/process";
import { runRung } from "./commands.ts";
import { withPort } from "./locks.ts";
import { withChanges } from "./request-context.ts";
import { readSecrets } from "./secrets.ts";

export interface InPlaceRequest {
  repository: Repository;
  rungs: Rung[];
  /** Whether the rungs after a red one run too. */
  everyRung?: boolean;
  port: number | null;
  /** The folder for the logs. It is emptied first. */
  folder: string;
  watch: Watch;
}

/** Climbs the rungs in the user's checkout as it is, by default up to the first red one. */
export async function climbInPlace(
  { store, verifier, env }: { store: Store; verifier: Verifier; env: Environment },
  { repository: { git, root }, rungs, everyRung, port, folder, watch }: InPlaceRequest,
): Promise<RungFacts[]> {
  await rm(folder, { recursive: true, force: true });
  const secrets = valuesOf(readSecrets(env, []));
  return withPort({ store, watch }, port, async (lent) => {
    const variables = {
      ...withoutGitLocation(env),
      PAWL_RUN_ID: "",
      PAWL_TASK_ID: "",
      PAWL_ATTEMPT: "0",
      PORT: String(lent),
    };
    const checkout = { dir: root, folder, env: variables, sharesTemporaryFolder: true };
    const context = await withChanges(
      { ...checkout, store, verifier, watch, marker: newMarker(), secrets, sandbox: null },
      (await resolveCommit(git, "HEAD")) ?? "",
      await uncommittedPaths(git),
    );
    const facts: RungFacts[] = [];
    for (const rung of rungs) {
      const ran = await runRung(context, rung);
      facts.push({ ...ran, rung, edited: [] });
      watch.onProgress({
        type: "rung.ended",
        rung: rung.name,
        passed: succeeded(ran),
        durationMs: ran.durationMs,
      });
      if (!succeeded(ran) && !everyRung) break;
    }
    return facts;
  });
}
