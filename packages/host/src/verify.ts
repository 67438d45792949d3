import { judge, type LiveProgress } from "@pawl/engine";
import type { Diagnostic } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { openRepository } from "@pawl/git";
import { climbInPlace, inheritedEnvironment } from "@pawl/runner";
import { verifier } from "@pawl/verify";
import { loadConfig } from "./config/index.ts";
import type { Parts } from "./parts.ts";
import { checkoutFiles } from "./wiring/checkout-files.ts";
import { watchOf } from "./wiring/runner.ts";
import { runnerEnv, settingsFrom } from "./wiring/settings.ts";

export interface VerifyRequest {
  cwd: string;
  /** Whether the rungs after a red one run too. */
  everyRung?: boolean;
  signal?: AbortSignal;
}

export interface Verified {
  passed: boolean;
  /** Up to the first red one, unless `everyRung` is set. */
  rungs: VerifiedRung[];
  /** The names of those after it. */
  notRun: string[];
  /** The commands that make a worktree usable. They have not been run in the checkout. */
  setup: string[];
  /** A folder. */
  logs: string;
}

export interface VerifiedRung {
  name: string;
  run: string;
  passed: boolean;
  flaky: boolean;
  durationMs: number;
  tests: number | null;
  excerpt: string;
  diagnostics: Diagnostic[];
  rerun: string | null;
  /** What the machine lacks, if that is why it is red. */
  missing: string | null;
  artifacts: string[];
}

/** Climbs the whole ladder in the checkout as it is. Setup is the user's own business there. */
export async function verify(
  parts: Parts,
  request: VerifyRequest,
  onProgress?: (progress: LiveProgress) => void,
): Promise<Verified> {
  const { home, store, clock, env } = parts;
  const repository = await openRepository(request.cwd, env);
  const config = await loadConfig(repository.root, env);
  const settings = await settingsFrom(config, true, env);
  const detected = await verifier.detect(await checkoutFiles(repository));
  const ladder = settings.ladder ?? detected.rungs;
  if (ladder.length === 0) throw noLadder();

  const logs = home.checkoutLogs(repository.root);
  const inherited = inheritedEnvironment(runnerEnv(config, env), { ...settings, sandbox: null });
  const facts = await climbInPlace(
    { store, verifier, env: inherited },
    {
      repository,
      rungs: ladder,
      everyRung: request.everyRung,
      port: settings.port === "free" ? null : (settings.port ?? detected.port),
      folder: logs,
      watch: watchOf(clock, "", request.signal, onProgress),
    },
  );
  const rungs = facts.map((ran): VerifiedRung => {
    const { rung, tries, durationMs, tests, excerpt, diagnostics, rerun, missing, artifacts } = ran;
    const passed = judge(ran) === null;
    return {
      name: rung.name,
      run: rung.run,
      passed,
      flaky: passed && tries > 1,
      durationMs,
      tests,
      excerpt,
      diagnostics,
      rerun,
      missing: missing?.name ?? null,
      artifacts,
    };
  });
  return {
    passed: rungs.every(({ passed }) => passed),
    rungs,
    notRun: ladder.slice(rungs.length).map(({ name }) => name),
    setup: (settings.setup ?? detected.setup).map(({ run }) => run),
    logs,
  };
}

export function noLadder(): PawlError {
  return new PawlError(
    "usage",
    "Found no ladder: the project has no checks that Pawl knows.",
    "Name them with `ladder` in pawl.config.json.",
  );
}
