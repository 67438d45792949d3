import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { PawlError, type Spend } from "@pawl/host";
import { replaceFile } from "@pawl/process";
import type { Grade } from "./grading/score.ts";
import type { GivenFile } from "./suite/load.ts";
import type { Trial } from "./trial/strategy.ts";

export interface EvalState {
  format: typeof FORMAT;
  /** It is new at each fresh start, so that the repositories of an earlier start are not reused. */
  id: string;
  /** The plan that an agent wrote, if the suite has none. */
  plan: GivenFile | null;
  planning: Spend[];
  trials: TrialRecord[];
}

export interface TrialRecord extends Trial {
  id: string;
  /** The size of a batch; null for the other strategies. */
  batch: number | null;
  agent: string | null;
  warnings: string[];
  ms: number;
  usage: Spend | null;
  /** The commit that is graded. Null until the run is over. */
  commit: string | null;
  isComplete: boolean;
  graded: { digest: string; grades: Grade[] } | null;
}

const FORMAT = 1;

/** What an eval has done so far, apart from the state that its runs store themselves. */
export class EvalRecord {
  readonly folder: string;
  readonly state: EvalState;
  readonly #home: string;
  readonly #file: string;

  constructor(home: string, folder: string, isFresh: boolean) {
    this.folder = folder;
    this.#home = home;
    this.#file = path.join(folder, "eval.json");
    this.state =
      isFresh || !existsSync(this.#file)
        ? {
            format: FORMAT,
            id: randomBytes(4).toString("hex"),
            plan: null,
            planning: [],
            trials: [],
          }
        : readState(this.#file);
  }

  get logs(): string {
    return path.join(this.folder, "logs");
  }

  entryOf(trial: Trial, batchSize: number): TrialRecord {
    const batch = trial.strategy === "batch" ? batchSize : null;
    const keyOf = (each: Trial, size: number | null): string =>
      JSON.stringify([each.strategy, each.model, each.trial, size]);
    const { trials } = this.state;
    const known = trials.find((each) => keyOf(each, each.batch) === keyOf(trial, batch));
    if (known) return known;
    const entry: TrialRecord = {
      ...trial,
      id: `${trials.length + 1}-${trial.strategy}`,
      batch,
      agent: null,
      warnings: [],
      ms: 0,
      usage: null,
      commit: null,
      isComplete: false,
      graded: null,
    };
    trials.push(entry);
    return entry;
  }

  /** It is kept away from the record, where an agent that asked git for its repository would find the grades. */
  repositoryOf(id: string): string {
    return path.join(this.#home, "trials", this.state.id, id);
  }

  save(): void {
    replaceFile(this.#file, JSON.stringify(this.state, null, 2), { fsync: true });
  }
}

function readState(file: string): EvalState {
  try {
    const state = JSON.parse(readFileSync(file, "utf8")) as EvalState;
    if (state.format !== FORMAT) throw new Error("it is of another version of Pawl");
    return state;
  } catch (error) {
    const cause = `Cannot read ${file}: ${(error as Error).message}.`;
    throw new PawlError("environment", cause, "Start again with --fresh.");
  }
}
