import path from "node:path";
import {
  changeRef,
  type AgentCatalog,
  type AgentResult,
  type AgentTraits,
  type CheckRequest,
  type CheckResult,
  type ConsultRequest,
  type Home,
  type Runner,
  type SandboxAllowances,
  type Store,
  type Verifier,
  type Watch,
  type WorkRequest,
  type WorkResult,
  type Workspace,
} from "@pawl/engine";
import { readConfigSecrets, type Repository } from "@pawl/git";
import { valuesOf, type Environment, type Secret } from "@pawl/process";
import { check } from "./check.ts";
import { consult, readAnswer } from "./consult.ts";
import { inheritedEnvironment } from "./environment.ts";
import { withFindings } from "./findings.ts";
import { isolate } from "./isolation/isolate.ts";
import type { Job } from "./job.ts";
import { checkoutsOf, findPersonalFiles } from "./personal-files.ts";
import { Pool } from "./pool.ts";
import { findRegistries, readProjectRegistry, type Registries } from "./sandbox/registries.ts";
import { planWalls, type Ground, type Walls } from "./sandbox/walls.ts";
import { readSecrets } from "./secrets.ts";
import type { Slot } from "./slot.ts";
import { withPort } from "./turns.ts";
import { readJournal, recoverWork, work } from "./work.ts";

type AnyRequest = WorkRequest | ConsultRequest | CheckRequest;

export interface LocalRunnerParts {
  home: Home;
  store: Store;
  repository: Repository;
  agents: AgentCatalog;
  verifier: Verifier;
  /** The user's, of which agents and rungs inherit a part. */
  env: Environment;
}

/** Carries out attempts on this machine, in the project's pool of worktrees. */
export class LocalRunner implements Runner {
  readonly usesThisHost = true;
  readonly #parts: LocalRunnerParts;
  readonly #pool: Pool;
  /** By the project's own, which may change while a worker lives. */
  readonly #registries = new Map<string, Promise<Registries>>();

  constructor(parts: LocalRunnerParts) {
    this.#parts = parts;
    this.#pool = new Pool(parts, parts.repository);
  }

  async work(request: WorkRequest, watch: Watch): Promise<WorkResult> {
    const { home, repository, agents } = this.#parts;
    const folder = home.logs(request.id);
    const journal = await readJournal(folder);
    const result = journal
      ? await recoverWork(repository.git, this.#pool, { folder, journal }, request)
      : await this.#withJob(
          request,
          watch,
          (job) => work(job, agents(request.agent), request),
          request.batch?.resume?.session.place,
        );
    const secrets = await this.#secrets(request);
    const leftOut = [...request.bookkeeping, ...this.#copies(request).map(({ to }) => to)];
    return withFindings(result, request.start, { git: repository.git, secrets, folder, leftOut });
  }

  /** If so, `work` calls no agent for that id. */
  async hasBegun(id: string): Promise<boolean> {
    return (await readJournal(this.#parts.home.logs(id))) !== null;
  }

  check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    return this.#withJob(request, watch, (job) => check(job, request));
  }

  async consult(request: ConsultRequest, watch: Watch): Promise<AgentResult> {
    const { home, agents } = this.#parts;
    const earlier = await readAnswer(home.logs(request.id), request);
    return (
      earlier ??
      this.#withJob(request, watch, (job) => consult(job, agents(request.agent), request))
    );
  }

  /** Gives its worktrees back to the host. */
  close(): void {
    this.#pool.close();
  }

  #withJob<Result>(
    request: AnyRequest,
    watch: Watch,
    action: (job: Job) => Promise<Result>,
    preferredDir?: string,
  ): Promise<Result> {
    const { home, store, repository, verifier, env } = this.#parts;
    const { id, workspace, variables } = request;
    const personalFiles = this.#personalFiles(request);
    const inSlot = async (slot: Slot, port: number): Promise<Result> => {
      if ("fromNothing" in request && request.fromNothing) await slot.reset();
      const { dir } = slot.worktree;
      const folder = home.logs(id);
      const isolation = await isolate({
        repository,
        commit: "start" in request ? request.start : request.commit,
        workspace,
        worktree: dir,
        caches: slot.caches,
        env,
        inherited: inheritedEnvironment(env, workspace),
      });
      const walls =
        workspace.sandbox &&
        (await this.#walls(workspace.sandbox, { dir, folder, own: isolation.folders }));
      slot.worktree.lend({
        // The task's earlier attempts.
        refs: changeRef(`${path.posix.dirname(id)}/`),
        sandbox: walls && { lfsStorage: walls.lfsStorage },
      });
      const envFor = async (agent?: AgentTraits): Promise<Environment> => {
        const inherited = inheritedEnvironment(env, workspace, agent);
        return {
          ...inherited,
          ...isolation.variables,
          ...slot.worktree.variables({ ...inherited, ...isolation.variables }),
          ...walls?.variables,
          ...variables,
          PORT: String(port),
        };
      };
      return action({
        id,
        repository,
        git: repository.git,
        store,
        verifier,
        slot,
        workspace: { ...workspace, setup: isolation.setup },
        bookkeeping: request.bookkeeping ?? [],
        isolation,
        checkouts: checkoutsOf(repository),
        personalFiles,
        watch,
        dir,
        folder,
        walls,
        env: await envFor(),
        envFor,
        marker: slot.state.marker,
        secrets: valuesOf(await this.#secrets(request)),
      });
    };
    // The slot comes first, since taking it over ends a dead attempt's server.
    return this.#pool.use(
      (slot) => withPort({ store, watch }, workspace.port, (port) => inSlot(slot, port)),
      preferredDir,
    );
  }

  async #secrets(request: AnyRequest): Promise<Secret[]> {
    const { env, repository } = this.#parts;
    return [...readSecrets(env, this.#copies(request)), ...(await readConfigSecrets(repository))];
  }

  #copies(request: AnyRequest): Workspace["copy"] {
    return [...request.workspace.copy, ...this.#personalFiles(request)];
  }

  #personalFiles(request: AnyRequest): Workspace["copy"] {
    const { repository, agents } = this.#parts;
    if (!("agent" in request)) return [];
    return findPersonalFiles(checkoutsOf(repository), agents(request.agent).traits);
  }

  async #walls(
    allowed: SandboxAllowances,
    place: Pick<Ground, "dir" | "folder" | "own">,
  ): Promise<Walls> {
    const { home, repository, env } = this.#parts;
    const own = await readProjectRegistry(repository.root);
    const found = this.#registries.get(own) ?? findRegistries(repository.root, env);
    this.#registries.set(own, found);
    return planWalls({ home, repository, env, allowed, registries: await found, ...place });
  }
}
