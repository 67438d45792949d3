import { randomUUID } from "node:crypto";
import type { ReadStream } from "node:fs";
import { mkdir, open, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { withLock } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { digest } from "@pawl/process";
import { readState, writeState } from "@pawl/runner";
import { checkedOutFor, commitsOf, type Call, type Offered } from "../protocol/call.ts";
import { unpackBundle, writeBundle, type Range } from "../transport/bundle.ts";
import { exportLfsObject, importLfsObject, type LfsObject } from "../transport/lfs.ts";
import { bundleOffer, headsOf, offerSubmodules, type Offer } from "../transport/submodules.ts";
import type { ServerParts } from "./job.ts";

export interface TransferParts extends ServerParts {
  repository: Repository;
  runId: string;
  call: Call;
  /** Throws once the job is closed, as it may be during an upload. */
  assertOpen: () => void;
}

type Upload = AsyncIterable<Uint8Array>;

/** Sends the git and LFS objects that one job needs, and receives those that it made. It touches no ref. */
export class JobTransfer {
  readonly #parts: TransferParts;
  /** A folder among the run's logs, so that `pawl gc` removes it with them. */
  readonly #submodules: string;

  constructor(parts: TransferParts) {
    this.#parts = parts;
    this.#submodules = parts.home.logs(`${parts.runId}/_submodules`);
  }

  /** Each offer is saved, since the user may fetch into the submodule before the worker asks for its bundle. */
  submodules(): Promise<Offered[]> {
    const { store, repository, call } = this.#parts;
    return withLock(store, this.#submodules, async () => {
      await mkdir(this.#submodules, { recursive: true });
      const offers = await offerSubmodules(repository, checkedOutFor(call), this.#submodules);
      const offered: Offered[] = [];
      for (const offer of offers) {
        const { names, commit, refs, shallow } = offer;
        const id = digest(offer);
        await writeState(this.#offerFile(id), offer);
        offered.push({ id, names, commit, refs, shallow });
      }
      return offered;
    });
  }

  async bundle({ submodule, ...range }: Range & { submodule?: string }): Promise<ReadStream> {
    const { repository, call } = this.#parts;
    if (submodule === undefined) {
      assertAmong(range.wanted, commitsOf(call));
      return this.#give((file) => writeBundle(repository.git, file, range));
    }
    const offer = await readState<Offer>(this.#offerFile(submodule));
    if (offer === null) throw notTheJobs();
    assertAmong(range.wanted, headsOf(offer));
    return this.#give((file) => bundleOffer(repository.git, offer, file, range));
  }

  /** This needs no check, since only someone who can read the object's pointer knows its id. */
  lfsObject(object: LfsObject): Promise<ReadStream> {
    return this.#give((file) => exportLfsObject(this.#parts.repository.git, object, file));
  }

  receiveChange(bundle: Upload): Promise<void> {
    return this.#take(bundle, (file) => unpackBundle(this.#parts.repository.git, file));
  }

  receiveLfsObject(content: Upload): Promise<void> {
    return this.#take(content, (file) => importLfsObject(this.#parts.repository.git, file));
  }

  #give(write: (file: string) => Promise<void>): Promise<ReadStream> {
    return this.#withFile(async (file) => {
      await write(file);
      return (await open(file)).createReadStream();
    });
  }

  async #take(upload: Upload, keep: (file: string) => Promise<void>): Promise<void> {
    const { call, assertOpen } = this.#parts;
    if (call.kind !== "work")
      throw new PawlError(
        "usage",
        "Only a job that runs an agent on a task may upload a change.",
        "Send only its result.",
      );
    await this.#withFile(async (file) => {
      await writeFile(file, upload);
      assertOpen();
      await keep(file);
    });
  }

  async #withFile<Value>(use: (file: string) => Promise<Value>): Promise<Value> {
    const { inTransit } = this.#parts.home;
    await mkdir(inTransit, { recursive: true });
    const file = path.join(inTransit, randomUUID());
    try {
      return await use(file);
    } finally {
      await rm(file, { force: true });
    }
  }

  #offerFile(id: string): string {
    return path.join(this.#submodules, `${id}.json`);
  }
}

function assertAmong(wanted: string[], allowed: string[]): void {
  const isAllowed = new Set(allowed);
  if (!wanted.every((commit) => isAllowed.has(commit))) throw notTheJobs();
}

function notTheJobs(): PawlError {
  return new PawlError(
    "usage",
    "That commit is not the job's.",
    "Ask only for those that the job names.",
  );
}
