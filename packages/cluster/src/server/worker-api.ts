import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { openProject, saveLateFindings } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { digest, slug, type Environment } from "@pawl/process";
import { readProjectRegistry, writeState } from "@pawl/runner";
import { protocolVersion, type Assignment, type Call } from "../protocol/call.ts";
import { largestFile, storedName } from "../protocol/files.ts";
import type { Identity } from "../protocol/identity.ts";
import type { Recent, Result } from "../protocol/messages.ts";
import { updateOpenJob } from "../store/jobs.ts";
import { repositoryInfo } from "../transport/bundle.ts";
import { accept } from "./accept.ts";
import { readArtifacts, readCopies } from "./attachments.ts";
import { closeJob, progressFile, readJob, type Job, type ServerParts } from "./job.ts";
import { JobTransfer } from "./transfer.ts";

export class JobClosed extends PawlError {
  constructor() {
    super("usage", "That job is closed, or another worker has claimed it.", "Stop working on it.");
  }
}

export class WrongVersion extends PawlError {}

export interface WorkerApiParts extends ServerParts {
  env: Environment;
  version: string;
}

type OpenJob = Job & { call: Call; claim: NonNullable<Job["claim"]>; folder: string };

/** Everything that one worker can do on the server: claim jobs, fetch their inputs and report on them. */
export class WorkerApi {
  readonly #parts: WorkerApiParts;
  readonly #worker: string;
  readonly #instance: string;

  constructor(parts: WorkerApiParts, identity: Identity) {
    this.#parts = parts;
    this.#worker = identity["pawl-worker"];
    this.#instance = identity["pawl-instance"];
    const theirs = identity["pawl-protocol"];
    if (Number(theirs) === protocolVersion) return;
    throw new WrongVersion(
      "environment",
      `The worker ${this.#worker} is refused: its Pawl ${identity["pawl-version"]} speaks protocol ${theirs}, and the server's Pawl ${parts.version} speaks ${protocolVersion}.`,
      `Install Pawl ${parts.version} on ${this.#worker}.`,
    );
  }

  async claim(id: string): Promise<Assignment> {
    const { store, home } = this.#parts;
    store.write(() => {
      const job = readJob(store, { id });
      if (!job?.call || job.claim) return;
      const folder = home.logs(job.call.request.id);
      mkdirSync(folder, { recursive: true });
      const numbers = readdirSync(folder).map((name) => Number(/^(\d+)-/.exec(name)?.[1] ?? 0));
      const firstLog = Math.max(0, ...numbers);
      const claim = { worker: this.#worker, instance: this.#instance, firstLog };
      updateOpenJob(store, id, { claim });
    });
    const job = this.#open(id);
    const repository = await this.#repositoryOf(job);
    const layout = await repositoryInfo(repository);
    return {
      call: job.call,
      project: `${slug(path.basename(repository.root))}-${digest([repository.commonDir, layout.objectFormat], 8)}`,
      layout,
      registry: await readProjectRegistry(repository.root),
      copies: await readCopies(repository.git, job.call.request.workspace.copy),
      evidence: await readArtifacts(job.call, job.folder),
    };
  }

  assertOpen(id: string): void {
    this.#open(id);
  }

  async transfer(id: string): Promise<JobTransfer> {
    const job = this.#open(id);
    const repository = await this.#repositoryOf(job);
    const assertOpen = (): void => this.assertOpen(id);
    return new JobTransfer({ ...this.#parts, ...job, repository, assertOpen });
  }

  /** Cuts the file at `offset` before it writes, so that a repeated chunk does no harm. */
  receiveChunk(id: string, name: string, offset: number, bytes: Uint8Array): void {
    const { folder, claim } = this.#open(id);
    const place = storedName(name, claim.firstLog);
    if (place === null || offset + bytes.length > largestFile)
      throw new PawlError(
        "usage",
        "The server does not store a file of that name or size.",
        "Send only logs and artifacts, of 64 MB or less.",
      );
    const file = path.join(folder, place);
    mkdirSync(path.dirname(file), { recursive: true });
    const fd = openSync(
      file,
      constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | constants.O_NOFOLLOW,
    );
    try {
      if (offset < fstatSync(fd).size) ftruncateSync(fd, offset);
      writeFileSync(fd, bytes);
    } finally {
      closeSync(fd);
    }
  }

  receiveProgress(id: string, recent: Recent): Promise<void> {
    return writeState(progressFile(this.#parts.home, id, this.#open(id).call), recent);
  }

  async receiveResult(id: string, result: Result): Promise<void> {
    const { store } = this.#parts;
    const earlier = readJob(store, { id });
    // The worker sends its result again if it missed the answer the first time.
    if (earlier?.answer && earlier.claim?.instance === this.#instance) return;
    const job = this.#open(id);
    const answer = await accept(job.call, result, {
      ...job.claim,
      env: this.#parts.env,
      folder: job.folder,
      repository: await this.#repositoryOf(job),
    });
    // The task may have been skipped meanwhile, and then nobody reads the answer.
    if (answer.kind === "worked" && answer.change) saveLateFindings(job.folder, answer);
    store.write(() => closeJob(store, this.#open(id).id, answer));
  }

  #open(id: string): OpenJob {
    const job = readJob(this.#parts.store, { id });
    if (!job?.call || job.claim?.instance !== this.#instance) throw new JobClosed();
    const { call, claim } = job;
    return { ...job, call, claim, folder: this.#parts.home.logs(call.request.id) };
  }

  #repositoryOf({ checkout }: Job): Promise<Repository> {
    return openProject(this.#parts, checkout);
  }
}
