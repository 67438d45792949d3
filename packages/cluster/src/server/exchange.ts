import { randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  writeFileSync,
  type ReadStream,
} from "node:fs";
import { open, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  changeRef,
  digest,
  layoutOf,
  openRepository,
  PawlError,
  slug,
  unpackBundle,
  updateOpenJob,
  writeBundle,
  writeState,
  type Repository,
} from "@pawl/engine";
import type { Environment } from "@pawl/process";
import { commitsOf, protocolVersion, type Assignment, type Call } from "../protocol/call.ts";
import { largestFile, placeOf } from "../protocol/files.ts";
import type { Identity } from "../protocol/identity.ts";
import type { Recent, Result } from "../protocol/messages.ts";
import { accept } from "./accept.ts";
import { readCopies } from "./copies.ts";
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
      copies: await readCopies(job.call.request.workspace.copy),
      evidence: await readEvidence(job.call, job.folder),
    };
  }

  assertOpen(id: string): void {
    this.#open(id);
  }

  async bundle(
    id: string,
    { wanted, known }: { wanted: string[]; known: string[] },
  ): Promise<ReadStream> {
    const job = this.#open(id);
    if (!wanted.every((commit) => commitsOf(job.call).includes(commit)))
      throw new PawlError(
        "usage",
        "That commit is not the job's.",
        "Ask only for those that the job names.",
      );
    const { git } = await this.#repositoryOf(job);
    return this.#withBundleFile(job, async (file) => {
      await writeBundle(git, file, {
        wanted,
        known,
        refPrefix: changeRef(`${job.runId}/_bundles`),
      });
      return (await open(file)).createReadStream();
    });
  }

  async takeChange(id: string, bundle: AsyncIterable<Uint8Array>): Promise<void> {
    const job = this.#open(id);
    if (job.call.kind !== "work")
      throw new PawlError("usage", "That job is to change nothing.", "Send only its result.");
    const { git } = await this.#repositoryOf(job);
    await this.#withBundleFile(job, async (file) => {
      await writeFile(file, bundle);
      this.#open(id);
      await unpackBundle(git, file);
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
    return openRepository(checkout, this.#parts.env);
  }

  async #withBundleFile<Value>(
    { folder }: OpenJob,
    use: (file: string) => Promise<Value>,
  ): Promise<Value> {
    const file = path.join(folder, `bundle-${randomUUID()}`);
    try {
      return await use(file);
    } finally {
      await rm(file, { force: true });
    }
  }
}
