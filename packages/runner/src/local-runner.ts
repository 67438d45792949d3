import path from "node:path";
import type { Home, Store } from "@pawl/engine";
import {
  changeRef,
  type AgentCatalog,
  type AgentResult,
  type AgentTraits,
  type CheckRequest,
  type CheckResult,
  type ConsultRequest,
  type FolderRequest,
  type Runner,
  type SandboxAllowances,
  type Verifier,
  type Watch,
  type WorkRequest,
  type WorkResult,
  type Workspace,
} from "@pawl/engine/ports";
import { readConfigSecrets, type Repository } from "@pawl/git";
import { valuesOf, type Environment, type Secret } from "@pawl/process";
import { check } from "./check.ts";
import { consult, readAnswer } from "./consult.ts";
import { inheritedEnvironment } from "./environment.ts";
import { withFindings } from "./findings.ts";
import { isolate } from "./isolation/isolate.ts";
import { withPort } from "./locks.ts";
import { checkoutsOf, findPersonalFiles } from "./personal-files.ts";
import { Pool } from "./pool.ts";
import type { PooledWorktree } from "./pooled-worktree.ts";
import type { RequestContext } from "./request-context.ts";
import { planSandbox, type Sandbox, type SandboxInputs } from "./sandbox/plan.ts";
import { findRegistries, readProjectRegistry, type Registries } from "./sandbox/registries.ts";
import { readSecrets } from "./secrets.ts";
import { readJournal, recoverWork, work } from "./work.ts";

type AnyRequest = WorkRequest | FolderRequest | ConsultRequest | CheckRequest;

export interface LocalRunnerParts {
  home: Home;
  store: Store;
  repository: Repository;
  agents: AgentCatalog;
  verifier: Verifier;
  /** The user's environment, of which agents and rungs inherit a part. */
  env: Environment;
}

/** Carries out attempts on this machine, in the project's pool of worktrees. */
export class LocalRunner implements Runner {
  readonly usesThisHost = true;
  readonly #parts: LocalRunnerParts;
  readonly #pool: Pool;
  /** Cached by the registry in the project's `.npmrc`, which may change while a worker lives. */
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
      : await this.#withContext(
          request,
          watch,
          (context) => work(context, agents(request.agent), request),
          request.batch?.resume?.session.place,
        );
    return this.withFindings(result, request, folder);
  }

  /** Adds what only this machine can know of a change. `folder` has its logs. */
  async withFindings(
    result: WorkResult,
    request: FolderRequest,
    folder: string,
  ): Promise<WorkResult> {
    const { repository } = this.#parts;
    const secrets = await this.#secrets(request);
    const leftOut = [...request.bookkeeping, ...this.#copies(request).map(({ to }) => to)];
    return withFindings(result, request.start, { git: repository.git, secrets, folder, leftOut });
  }

  /** Whether `work` has been called with this id. If it has, a second call starts no agent. */
  async hasBegun(id: string): Promise<boolean> {
    return (await readJournal(this.#parts.home.logs(id))) !== null;
  }

  check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    return this.#withContext(request, watch, (context) => check(context, request));
  }

  async consult(request: ConsultRequest, watch: Watch): Promise<AgentResult> {
    const { home, agents } = this.#parts;
    const earlier = await readAnswer(home.logs(request.id), request);
    const ask = (context: RequestContext): Promise<AgentResult> =>
      consult(context, agents(request.agent), request);
    return earlier ?? this.#withContext(request, watch, ask);
  }

  /** Gives its worktrees back to the host. */
  close(): void {
    this.#pool.close();
  }

  #withContext<Result>(
    request: AnyRequest,
    watch: Watch,
    action: (context: RequestContext) => Promise<Result>,
    preferredDir?: string,
  ): Promise<Result> {
    // The worktree is taken before the port, since that ends a crashed attempt's server on the port.
    return this.#pool.use(
      (pooled) => this.inWorktree(pooled, request, watch, action),
      preferredDir,
    );
  }

  inWorktree<Result>(
    pooled: PooledWorktree,
    request: AnyRequest,
    watch: Watch,
    action: (context: RequestContext) => Promise<Result>,
  ): Promise<Result> {
    const { home, store, repository, verifier, env } = this.#parts;
    const { id, workspace, variables } = request;
    const personalFiles = this.#personalFiles(request);
    const withItsPort = async (port: number): Promise<Result> => {
      if ("fromNothing" in request && request.fromNothing) await pooled.reset();
      const { dir } = pooled.worktree;
      const folder = home.logs(id);
      const isolation = await isolate({
        repository,
        commit: "start" in request ? (request.seed ?? request.start) : request.commit,
        workspace,
        worktree: dir,
        caches: pooled.caches,
        env,
        inherited: inheritedEnvironment(env, workspace),
      });
      const sandbox =
        workspace.sandbox &&
        (await this.#sandbox(workspace.sandbox, { dir, folder, own: isolation.folders }));
      pooled.worktree.configure({
        // The task's earlier attempts.
        refs: changeRef(`${path.posix.dirname(id)}/`),
        moreRefs: "earlier" in request ? request.earlier : undefined,
        sandbox: sandbox && { lfsStorage: sandbox.lfsStorage },
      });
      const envFor = async (agent?: AgentTraits): Promise<Environment> => {
        const inherited = inheritedEnvironment(env, workspace, agent);
        return {
          ...inherited,
          ...isolation.variables,
          ...pooled.worktree.variables({ ...inherited, ...isolation.variables }),
          ...sandbox?.variables,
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
        pooled,
        workspace: { ...workspace, setup: isolation.setup },
        bookkeeping: request.bookkeeping ?? [],
        isolation,
        checkouts: checkoutsOf(repository),
        personalFiles,
        watch,
        dir,
        folder,
        sandbox,
        env: await envFor(),
        envFor,
        marker: pooled.state.marker,
        secrets: valuesOf(await this.#secrets(request)),
      });
    };
    return withPort({ store, watch }, workspace.port, withItsPort);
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

  async #sandbox(
    allowed: SandboxAllowances,
    folders: Pick<SandboxInputs, "dir" | "folder" | "own">,
  ): Promise<Sandbox> {
    const { home, repository, env } = this.#parts;
    const own = await readProjectRegistry(repository.root);
    const found = this.#registries.get(own) ?? findRegistries(repository.root, env);
    this.#registries.set(own, found);
    return planSandbox({ home, repository, env, allowed, registries: await found, ...folders });
  }
}
