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
import { digest, openProject, slug } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import type { Environment } from "@pawl/process";
import { readProjectRegistry, writeState } from "@pawl/runner";
import { protocolVersion, type Assignment, type Call } from "../protocol/call.ts";
import { largestFile, placeOf } from "../protocol/files.ts";
import type { Identity } from "../protocol/identity.ts";
import type { Recent, Result } from "../protocol/messages.ts";
import { updateOpenJob } from "../store/jobs.ts";
import { layoutOf } from "../transport/bundle.ts";
import { accept } from "./accept.ts";
import { readCopies } from "./copies.ts";
import { Depot } from "./depot.ts";
import { readEvidence } from "./evidence.ts";
import { closeJob, progressFile, readJob, type Job, type ServerParts } from "./job.ts";

export class JobClosed extends PawlError {
  constructor() {
    super("usage", "That job is closed, or is another worker's.", "Drop it.");
  }
}

export class WrongVersion extends PawlError {}

export interface ExchangeParts extends ServerParts {
  env: Environment;
  version: string;
}

type OpenJob = Job & { call: Call; claim: NonNullable<Job["claim"]>; folder: string };

/** All that one worker can do on the server: fetch for, and report on, the open jobs that it has claimed. */
export class Exchange {
  readonly #parts: ExchangeParts;
  readonly #worker: string;
  readonly #instance: string;

  constructor(parts: ExchangeParts, identity: Identity) {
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
      const firstLog = Math.max(
        0,
        ...readdirSync(folder).map((name) => Number(/^(\d+)-/.exec(name)?.[1] ?? 0)),
      );
      updateOpenJob(store, id, {
        claim: { worker: this.#worker, instance: this.#instance, firstLog },
      });
    });
    const job = this.#open(id);
    const repository = await this.#repositoryOf(job);
    const layout = await layoutOf(repository);
    return {
      call: job.call,
      project: `${slug(path.basename(repository.root))}-${digest([repository.commonDir, layout.objectFormat], 8)}`,
      layout,
      registry: await readProjectRegistry(repository.root),
      copies: await readCopies(repository.git, job.call.request.workspace.copy),
      evidence: await readEvidence(job.call, job.folder),
    };
  }

  assertOpen(id: string): void {
    this.#open(id);
  }

  async depot(id: string): Promise<Depot> {
    const job = this.#open(id);
    const repository = await this.#repositoryOf(job);
    const { runId, call } = job;
    return new Depot({
      ...this.#parts,
      repository,
      runId,
      call,
      assertOpen: () => this.assertOpen(id),
    });
  }

  /** The file ends with these bytes afterwards, so a repeat does no harm. */
  takeChunk(id: string, name: string, offset: number, bytes: Uint8Array): void {
    const { folder, claim } = this.#open(id);
    const place = placeOf(name, claim.firstLog);
    if (place === null || offset + bytes.length > largestFile)
      throw new PawlError(
        "usage",
        "An attempt has no place for that file.",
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

  takeProgress(id: string, recent: Recent): Promise<void> {
    return writeState(progressFile(this.#parts.home, id, this.#open(id).call), recent);
  }

  async takeResult(id: string, result: Result): Promise<void> {
    const { store } = this.#parts;
    const earlier = readJob(store, { id });
    // The worker never heard that it had been taken.
    if (earlier?.answer && earlier.claim?.instance === this.#instance) return;
    const job = this.#open(id);
    const answer = await accept(job.call, result, {
      ...job.claim,
      env: this.#parts.env,
      folder: job.folder,
      repository: await this.#repositoryOf(job),
    });
    store.write(() => closeJob(store, this.#open(id).id, answer));
  }

  #open(id: string): OpenJob {
    const job = readJob(this.#parts.store, { id });
    if (!job?.call || job.claim?.instance !== this.#instance) throw new JobClosed();
    return {
      ...job,
      call: job.call,
      claim: job.claim,
      folder: this.#parts.home.logs(job.call.request.id),
    };
  }

  #repositoryOf({ checkout }: Job): Promise<Repository> {
    return openProject(this.#parts, checkout);
  }
}
