import {
  closingLines,
  hasIssueNews,
  listProjects,
  listRuns,
  listTasks,
  NoIssues,
  openProject,
  readStatus,
  sendCommand,
  type ProjectRow,
  type RunRow,
  type TaskStatus,
} from "@pawl/engine";
import { trackerQueryOf, type Issue } from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { readBranch } from "@pawl/git";
import { loadConfig, type Config } from "../config/index.ts";
import type { RunOptions } from "../config/run-options.ts";
import type { Parts } from "../parts.ts";
import { nullIfKnown } from "../select.ts";
import { shipEveryMs } from "../shipping/settings.ts";
import { shipOnce } from "../shipping/ship.ts";
import { readIssues } from "../trackers/open.ts";
import type { Intake } from "./intake.ts";
import type { ServiceLog } from "./log.ts";
import { WakeUps } from "./wake-ups.ts";

/** How soon a new project, a new `watch` or a run that has asked a question is noticed. */
const surveyEveryMs = 2000;

interface Place {
  checkout: string;
  project?: ProjectRow;
  /** The server's runs from a tracker that wait for an answer. */
  asking: RunRow[];
}

/** Reads trackers for runs that are at rest or have yet to begin. A live run reads its own. */
export class TrackerWatch {
  readonly #parts: Parts;
  readonly #intake: Intake;
  readonly #log: ServiceLog;
  readonly #stopping = new AbortController();
  readonly #wakeUps = new WakeUps();
  /** These are by checkout. */
  readonly #looking = new Map<string, Promise<void>>();
  readonly #lookedAt = new Map<string, number>();
  readonly #said = new Map<string, string>();
  /** The commits that it has asked to undo. One try is enough. */
  readonly #undone = new Set<string | null>();
  readonly #timer = setInterval(() => this.#tick(), surveyEveryMs);

  constructor(parts: Parts, intake: Intake, log: ServiceLog) {
    this.#parts = parts;
    this.#intake = intake;
    this.#log = log;
  }

  /** Something has happened on a forge. */
  wake(): void {
    this.#wakeUps.ask();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopping.abort();
    await Promise.all(this.#looking.values());
  }

  #tick(): void {
    try {
      const now = this.#parts.clock();
      if (this.#wakeUps.isDue(now) && this.#wakeUps.take(now)) this.#lookedAt.clear();
      for (const place of this.#places()) {
        const { checkout } = place;
        if (this.#looking.has(checkout)) continue;
        const look = this.#look(place).catch((error: unknown) => this.#report(checkout, error));
        this.#looking.set(
          checkout,
          look.finally(() => this.#looking.delete(checkout)),
        );
      }
    } catch (error) {
      this.#log.error({ err: error }, "could not look for trackers");
    }
  }

  #places(): Place[] {
    const { store } = this.#parts;
    const asking = listRuns(store, undefined, "blocked").filter(
      ({ handover, plan }) => handover && trackerQueryOf(plan),
    );
    const projects = listProjects(store);
    const checkouts = new Set([...projects, ...asking].map(({ checkout }) => checkout));
    return [...checkouts].map((checkout) => ({
      checkout,
      project: projects.find((project) => project.checkout === checkout),
      asking: asking.filter((run) => run.checkout === checkout),
    }));
  }

  async #look({ checkout, project, asking }: Place): Promise<void> {
    const { env, clock, store } = this.#parts;
    const config = await loadConfig(checkout, env);
    const watched = project ? [config.watch ?? []].flat() : [];
    const names = new Set([...watched, ...asking.map(({ plan }) => plan)]);
    const isDue = clock() - (this.#lookedAt.get(checkout) ?? -Infinity) >= shipEveryMs(config);
    if (names.size === 0 || !isDue) return;
    this.#lookedAt.set(checkout, clock());

    const repository = await openProject(this.#parts, checkout);
    const follow = async (name: string): Promise<void> => {
      const query = trackerQueryOf(name);
      const run = listRuns(store, repository.commonDir).find(({ plan }) => plan === name);
      const isKept = run && (run.tip === null || (await readBranch(repository.git, run.branch)));
      if (!query) return;
      if (isKept && ["stopped", "paused", "cancelled"].includes(run.state)) throw heldBy(run);
      if (isKept && run.state !== "complete" && run.state !== "blocked") return;
      const issues = await readIssues({ repository, config, env }, query, this.#stopping.signal);
      const options = watched.includes(name) ? watchOptions(config) : {};
      const isUndoing = isKept && watched.includes(name) && (await this.#undoRejected(run, issues));
      if (isKept && (isUndoing || hasIssueNews(store, run, issues)))
        await this.#intake.resume(run, options);
      else if (!isKept && project && watched.includes(name) && issues.length > 0)
        await this.#intake.submit(project, { plan: name, options });
      this.#said.delete(`${checkout} ${name}`);
    };
    for (const name of names)
      await follow(name).catch((error: unknown) => this.#report(`${checkout} ${name}`, error));
  }

  /** Work whose pull request and issue are both closed is not wanted, and later issues must not build on it. */
  async #undoRejected(run: RunRow, issues: readonly Issue[]): Promise<boolean> {
    const { store, clock } = this.#parts;
    const open = new Set(issues.map(({ id }) => id));
    const findUnwanted = (): TaskStatus[] => {
      const tasks = listTasks(store, run.id);
      return readStatus(store, run, clock(), tasks).tasks.filter(
        ({ id, shipping, commit }) =>
          shipping === "rejected" &&
          !open.has(id) &&
          !this.#undone.has(commit) &&
          closingLines(tasks.filter((task) => task.id === id)) !== "",
      );
    };
    if (findUnwanted().length === 0) return false;
    // A pull request that was reopened and merged closes its issue too, so the forge is read first.
    const request = { cwd: run.checkout, runId: run.id, signal: this.#stopping.signal };
    const manner = { waits: false, mayStart: () => false, isPatient: false };
    const shipped = await shipOnce(this.#parts, request, {}, manner).catch(nullIfKnown);
    const unwanted = shipped ? findUnwanted() : [];
    for (const { id: taskId, commit } of unwanted) {
      this.#undone.add(commit);
      const why = "Its pull request and its issue were closed.";
      await sendCommand(this.#parts, run.id, { kind: "undo", taskId, why, skip: true });
    }
    return unwanted.length > 0;
  }

  /** Each cause is logged once, however often it is met. */
  #report(what: string, error: unknown): void {
    if (this.#stopping.signal.aborted || error instanceof NoIssues) return;
    const said = error instanceof PawlError ? `${error.message} ${error.cure}` : String(error);
    if (this.#said.get(what) === said) return;
    this.#said.set(what, said);
    const why = error instanceof PawlError ? { cause: said } : { err: error };
    this.#log.warn({ watch: what, ...why }, "could not follow a tracker");
  }
}

function heldBy({ id, state }: RunRow): PawlError {
  const cure = `\`pawl resume --run ${id}\` carries it on.`;
  return new PawlError("environment", `New issues wait, since run ${id} is ${state}.`, cure);
}

/** A pull request for each issue, made on a recent base, unless the files say otherwise. */
function watchOptions({ ship, pr, syncEvery = "10m" }: Config): RunOptions {
  if (pr || ship === false) return { syncEvery };
  return { syncEvery, ship: { by: (typeof ship === "object" && ship.by) || "task" } };
}
