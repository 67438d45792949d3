import path from "node:path";
import { digest, slug } from "@pawl/process";
import { nameAt, readPlaces } from "./places.ts";

/** Where things are in a Pawl home. */
export class Home {
  readonly dir: string;

  constructor(dir: string) {
    this.dir = dir;
  }

  get database(): string {
    return path.join(this.dir, "pawl.db");
  }

  /** Where each repository was last seen. */
  get places(): string {
    return path.join(this.dir, "places.json");
  }

  /** A run's logs by its id, or an attempt's by its request id. */
  logs(id: string): string {
    return path.join(this.dir, "runs", id);
  }

  /** The plan of a run that was given its tasks, and no file. */
  plan(runId: string): string {
    return path.join(this.dir, "plans", runId, `${runId}.json`);
  }

  lessons(runId: string): string {
    return path.join(this.dir, "lessons", `${runId}.md`);
  }

  /** Its time says when old logs, refs and worktrees were last removed. */
  get tidied(): string {
    return path.join(this.dir, "tidied");
  }

  get webhookSecret(): string {
    return path.join(this.dir, "webhook-secret");
  }

  /** The logs of the last `pawl verify` in a checkout. */
  checkoutLogs(root: string): string {
    return path.join(this.dir, "verify", `${slug(path.basename(root))}-${digest(root, 8)}`);
  }

  /** On a server: what is on its way to or from a worker. */
  get inTransit(): string {
    return path.join(this.dir, "in-transit");
  }

  /** On a worker: its copy of a server's repository. */
  mirror(name: string): string {
    return path.join(this.dir, "mirrors", name);
  }

  get worktrees(): string {
    return path.join(this.dir, "worktrees");
  }

  /** The state of a project's worktrees, by its git folder. */
  pool(commonDir: string): string {
    return path.join(this.worktrees, this.#nameOf(commonDir));
  }

  /** The objects that Pawl has written for a project, and that no ref names. */
  drafts(commonDir: string): string {
    return path.join(this.dir, "drafts", this.#nameOf(commonDir));
  }

  #nameOf(commonDir: string): string {
    return nameAt(readPlaces(this.places), commonDir);
  }
}
