import { entriesAt, fileChanges, filesAt, type Git } from "@pawl/git";
import { kindOf } from "../kinds/kind-of.ts";
import type { Task, TaskSpec } from "../machines/task.ts";
import type { Workspace } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import type {
  CodeReader,
  Detected,
  Finding,
  GuardedChange,
  Rung,
  Separated,
  UntestedPart,
  Verifier,
} from "../ports/verifier.ts";
import { landedSpecs } from "../sources/plan-changes.ts";

/** The ladder and the setup of a commit: the user's where configured, else the project's own. */
export class Tools {
  readonly #git: Git;
  readonly #verifier: Verifier;
  readonly #settings: RunSettings;
  readonly #copy: Workspace["copy"];
  readonly #recent = new Map<string, Promise<Detected>>();

  constructor(git: Git, verifier: Verifier, settings: RunSettings, copy: Workspace["copy"]) {
    this.#git = git;
    this.#verifier = verifier;
    this.#settings = settings;
    this.#copy = copy;
  }

  /** The rungs of all the commits, so that a change can add one but never take one away. */
  ladder(commits: readonly string[], task?: TaskSpec): Promise<Rung[]> {
    const metric = task && kindOf(task).measured ? this.metricRungs() : [];
    return this.#ladder(commits, task?.verify ?? [], metric);
  }

  /** The project's ladder or, where it has none, the checks of the tasks that have landed. */
  async finalLadder(commit: string, tasks: readonly Task[]): Promise<Rung[]> {
    const project = await this.ladder([commit]);
    const verify = [...new Set(landedSpecs(tasks).flatMap((spec) => spec.verify))];
    return project.length > 0 ? project : this.#ladder([commit], verify, []);
  }

  /** The parts of the project that the detected ladder covers. */
  async toolchains(commit: string): Promise<Detected["toolchains"]> {
    return (await this.#detect(commit)).toolchains;
  }

  get code(): CodeReader {
    return this.#verifier.code;
  }

  metricRungs(): Rung[] {
    const { metric } = this.#settings;
    return metric ? [{ name: "metric", run: metric.command, own: true, measures: true }] : [];
  }

  async workspace(commit: string): Promise<Workspace> {
    const configured = this.#settings.setup;
    const setup = configured
      ? await this.#verifier.completeSetup(configured, filesAt(this.#git, commit))
      : (await this.#detect(commit)).setup.map((step) => ({ inferred: true, ...step }));
    const { keep, port = (await this.#detect(commit)).port } = this.#settings;
    const { env, sandbox } = this.#settings;
    return { setup, keep, copy: this.#copy, port: port === "free" ? null : port, env, sandbox };
  }

  async fix(commit: string): Promise<string[]> {
    return this.#settings.fix ?? (await this.#detect(commit)).fix;
  }

  /** What the verifier makes of the change from the tip to a tree. */
  async findings(tip: string, tree: string, task: TaskSpec): Promise<Finding[]> {
    return this.#verifier.guard(await this.#change(tip, tree, task));
  }

  async separate(tip: string, tree: string, task: TaskSpec): Promise<Separated> {
    const paths = [...(await entriesAt(this.#git, tip)).keys()];
    return this.#verifier.separate(await this.#change(tip, tree, task), paths);
  }

  readsChanged(command: string, commit: string): Promise<boolean> {
    return this.#verifier.readsChanged(command, filesAt(this.#git, commit));
  }

  async isNewProject(commit: string): Promise<boolean> {
    return !this.#verifier.hasManifest([...(await entriesAt(this.#git, commit)).keys()]);
  }

  /** A ladder that the user gave is their choice, so only a detected one can leave a part out. */
  async untestedParts(commit: string): Promise<UntestedPart[]> {
    if (!this.#settings.verify || this.#settings.ladder) return [];
    const paths = [...(await entriesAt(this.#git, commit)).keys()];
    return this.#verifier.untestedParts(filesAt(this.#git, commit), paths);
  }

  async #change(tip: string, tree: string, task: TaskSpec): Promise<GuardedChange> {
    const git = this.#git;
    return {
      before: filesAt(git, tip),
      after: filesAt(git, tree),
      files: await fileChanges(git, tip, tree),
      rungs: await this.ladder([tip], task),
    };
  }

  async #ladder(commits: readonly string[], verify: string[], metric: Rung[]): Promise<Rung[]> {
    if (!this.#settings.verify) return metric;
    const usual = this.#settings.ladder ?? (await this.#detectedRungs(commits));
    const project = [...usual, ...this.#settings.extraRungs];
    const own = verify.filter((run) => !project.some((rung) => rung.run === run));
    const name = (index: number): string => (own.length > 1 ? `task-${index + 1}` : "task");
    return [
      ...project,
      ...own.map((run, index) => ({ name: name(index), run, own: true })),
      ...metric,
    ];
  }

  #detect(commit: string): Promise<Detected> {
    const detected = this.#recent.get(commit) ?? this.#verifier.detect(filesAt(this.#git, commit));
    if (this.#recent.size > 16) this.#recent.clear();
    this.#recent.set(commit, detected);
    return detected;
  }

  async #detectedRungs(commits: readonly string[]): Promise<Rung[]> {
    const ladders = await Promise.all(commits.map((commit) => this.#detect(commit)));
    // By command, or a new script under a better name could stand in for the one that checks.
    const rungs: Rung[] = [];
    for (const rung of ladders.reverse().flatMap((detected) => detected.rungs)) {
      if (rungs.some(({ run }) => run === rung.run)) continue;
      rungs.push(
        rungs.some(({ name }) => name === rung.name) ? { ...rung, name: `old-${rung.name}` } : rung,
      );
    }
    return rungs;
  }
}
