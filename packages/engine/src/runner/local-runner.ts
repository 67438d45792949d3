import path from "node:path";
import type { Environment } from "@pawl/process";
import { withAttemptIdentity } from "../git/attempt-identity.ts";
import { withoutGitLocation } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import type { Home } from "../home.ts";
import type { AgentCatalog } from "../ports/agent.ts";
import type {
  CheckRequest,
  CheckResult,
  Runner,
  Watch,
  WorkRequest,
  WorkResult,
} from "../ports/runner.ts";
import type { Verifier } from "../ports/verifier.ts";
import type { Store } from "../store/store.ts";
import { check } from "./check.ts";
import { freePort, type Job } from "./job.ts";
import { Pool } from "./pool.ts";
import type { Slot } from "./slot.ts";
import { readUncaptured } from "./uncaptured.ts";
import { readJournal, recoverWork, work } from "./work.ts";

export interface LocalRunnerParts {
  home: Home;
  store: Store;
  repository: Repository;
  agents: AgentCatalog;
  verifier: Verifier;
  /** What agents and rungs inherit. */
  env: Environment;
}

/** Carries out attempts on this machine, in the project's pool of worktrees. */
export class LocalRunner implements Runner {
  readonly #parts: LocalRunnerParts;
  readonly #pool: Pool;

  constructor(parts: LocalRunnerParts) {
    const { home, store, repository } = parts;
    this.#parts = parts;
    this.#pool = new Pool(store, repository, home.pool(repository.commonDir));
  }

  async work(request: WorkRequest, watch: Watch): Promise<WorkResult> {
    const { home, repository, agents } = this.#parts;
    const folder = home.logs(request.id);
    const journal = await readJournal(folder);
    const result = journal
      ? await recoverWork(repository.git, this.#pool, journal, request)
      : await this.#pool.use(request.start, async (slot) =>
          work(await this.#job(slot, request, watch), agents(request.agent), request),
        );
    return { ...result, ...(await readUncaptured(folder)) };
  }

  check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    return this.#pool.use(request.commit, async (slot) =>
      check(await this.#job(slot, request, watch), request),
    );
  }

  /** Gives its worktrees back to the host. */
  close(): void {
    this.#pool.close();
  }

  async #job(slot: Slot, request: WorkRequest | CheckRequest, watch: Watch): Promise<Job> {
    const { home, repository, verifier, env } = this.#parts;
    return {
      git: repository.git,
      verifier,
      slot,
      workspace: request.workspace,
      watch,
      folder: home.logs(request.id),
      env: {
        ...(await withAttemptIdentity(withoutGitLocation(env), path.dirname(slot.worktree.dir))),
        ...request.variables,
        PORT: String(await freePort()),
      },
    };
  }
}
