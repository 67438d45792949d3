import { runsWithJobs } from "@pawl/cluster/jobs";
import {
  isSettled,
  markProject,
  previewRun,
  tryMessages,
  retryIfOvertaken,
  startRun,
  taskStatusOf,
  type RunListener,
  type RunRow,
  type StartedRun,
} from "@pawl/engine";
import { trackerQueryOf, type PromptFile } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { defaultRemote } from "@pawl/git";
import { assertSandboxStarts } from "@pawl/runner";
import { tidy } from "../gc/tidy.ts";
import { NewsSender } from "../news/sender.ts";
import type { Parts } from "../parts.ts";
import { shownState, type ShownState } from "../progress.ts";
import { shipsByItself } from "../shipping/settings.ts";
import { agentsOf, assertCustomRuns } from "../wiring/custom.ts";
import { localRunner } from "../wiring/runner.ts";
import { agentsOfRun } from "./agents-in-use.ts";
import { openingOf, type Opening } from "./opening.ts";
import { prepare, type Prepared, type RunRequest } from "./prepare.ts";

export interface LiveRun extends StartedRun {
  opening: Opening;
}

export interface Preview extends Opening {
  order: { id: string; title: string; state: ShownState; done: boolean; verify: string[] }[];
  /** The first attempt's; null if no task can start. */
  prompt: string | null;
  /** The parts that are too long for that prompt, which names them. */
  promptFiles: PromptFile[];
}

/** A last look at a run before it starts. It throws, or gives warnings. */
type Check = (prepared: Prepared) => Promise<string[]>;

export function start(
  parts: Parts,
  request: RunRequest,
  listener: RunListener,
  check?: Check,
): Promise<LiveRun> {
  return retryIfOvertaken(() => tryToStart(parts, request, listener, { check }));
}

/**
 * Throws `Overtaken` if another process gets to the run while it is being prepared. The server gives
 * the run as it was when it chose to start it.
 */
export async function tryToStart(
  parts: Parts,
  request: RunRequest,
  listener: RunListener,
  { served, check }: { served?: RunRow; check?: Check },
): Promise<LiveRun> {
  const prepared = await prepare(
    parts,
    request,
    served && { isFetched: true, scope: served.handover?.scope },
  );
  const opening = await openingOf(parts, prepared);
  await assertStartable(parts, prepared, request.signal);
  opening.warnings.push(...((await check?.(prepared)) ?? []));
  await markProject(parts, prepared.repository.commonDir);

  const { kept, config } = prepared.settings;
  const { signal, cwd } = request;
  const runner = config.remote
    ? await (await import("./remote.ts")).remoteRunner(parts, prepared, served && signal)
    : localRunner(parts, prepared.repository, config);
  const runId = prepared.row.id;
  const wasRemote = !config.remote && runsWithJobs(parts.store).includes(runId);
  const options = {
    ...parts,
    runner: wasRemote
      ? (await import("./remote.ts")).takingBack(runner, parts.store, runId)
      : runner,
    kept: {
      ...kept,
      handover: served ? { ...served.handover, cut: null, ships: shipsByItself(config) } : null,
    },
    chosen: served,
    // The run has just checked its tip, or was told not to.
    onComplete: config.pr
      ? async () =>
          (await import("../finishing/pull-request.ts")).pullRequest(parts, {
            cwd,
            runId,
            noVerify: true,
          })
      : undefined,
    listener,
    signal,
  };
  let run: StartedRun;
  try {
    run = startRun(prepared, options);
  } catch (error) {
    await runner.close();
    throw error;
  }
  // The server has one sender for all of its runs.
  const sender =
    served || (kept.hooks.length === 0 && !trackerQueryOf(prepared.row.plan))
      ? null
      : new NewsSender(parts, { runId, onFailure: request.onUndelivered });
  const finished = run.finished
    .finally(() => runner.close())
    .finally(() => sender?.finish(signal))
    .then(async (outcome) => {
      // Another project's trouble is not this run's, and shows when that project is next run.
      if (!served) await tidy(parts, signal).catch(() => {});
      return outcome;
    });
  return { ...run, opening, finished };
}

export async function assertStartable(
  parts: Parts,
  prepared: Prepared,
  signal?: AbortSignal,
): Promise<void> {
  const { config, sandbox } = prepared.settings;
  const agents = agentsOfRun(prepared);
  const agentFor = agentsOf(parts);
  assertCustomRuns(parts, config, agents);
  if (config.remote) {
    // The agents need not be on this machine, but they must be ones that Pawl knows.
    agents.forEach((choice) => agentFor(choice));
    (await import("./remote.ts")).assertFeedsWorkers(parts);
  } else {
    for (const choice of agents) await agentFor(choice).assertInstalled(parts.env);
    if (sandbox) await assertSandboxStarts(parts.env).catch(explainedFor(prepared));
  }
  if (config.pr && shipsByItself(config)) {
    throw new PawlError(
      "usage",
      "`pr` and `ship` are both on, and would send the same work twice.",
      "Pass --no-pr for small pull requests, or --no-ship for one.",
    );
  }
  if (config.pr && (await defaultRemote(prepared.repository.git)) === null) {
    throw new PawlError(
      "environment",
      "The run is to end in a pull request, but there is no remote to open one on.",
      "Add one called origin, name one in git's `remote.pushDefault`, or set `pr` to false.",
    );
  }
  // The run gives the warnings itself, as it commits.
  await tryMessages(prepared, signal);
}

/** Whoever has not asked for the sandbox is told why it is needed. */
function explainedFor({ row }: Prepared): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PawlError) || !trackerQueryOf(row.plan)) throw error;
    throw new PawlError(
      error.kind,
      `Anyone may have written an issue, so a run from a tracker is sandboxed. ${error.message}`,
      `${error.cure} If you trust all that it reads, set "sandbox": false in pawl.config.json.`,
    );
  };
}

export async function preview(parts: Parts, request: RunRequest): Promise<Preview> {
  const prepared = await prepare(parts, request);
  const opening = await openingOf(parts, prepared);
  const { open, prompt: told } = await previewRun(prepared, parts.home);
  return {
    ...opening,
    runId: opening.resumed ? opening.runId : null,
    warnings: [
      ...opening.warnings,
      // The hook may be a file that the caller has edited, and a mere look must run nothing.
      ...(request.delegated ? [] : await tryMessages(prepared, request.signal)),
      ...(opening.remote ? [] : await missingAgents(parts, prepared)),
    ],
    order: [...prepared.tasks.filter(isSettled), ...open].map((task) => ({
      id: task.id,
      title: task.spec.title,
      state: shownState(taskStatusOf(task, false)),
      done: task.snapshot.value === "committed",
      verify: task.spec.verify,
    })),
    prompt: told?.prompt ?? null,
    promptFiles: told?.promptFiles ?? [],
  };
}

/** A preview works without the agents installed, but has to say that a real run would not start. */
async function missingAgents(parts: Parts, prepared: Prepared): Promise<string[]> {
  const problems = new Set<string>();
  for (const choice of agentsOfRun(prepared)) {
    try {
      await agentsOf(parts)(choice).assertInstalled(parts.env);
    } catch (error) {
      if (!(error instanceof PawlError)) throw error;
      problems.add(`${error.message} ${error.cure}`);
    }
  }
  return [...problems];
}
