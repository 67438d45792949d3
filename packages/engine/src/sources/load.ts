import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/errors";
import type { Plan, SpecReader } from "@pawl/plan";
import type { Task } from "../machines/task.ts";
import { trackerQueryOf } from "../ports/tracker.ts";
import type { RunRow } from "../store/runs.ts";
import type { Attachments, RunMode, SpecFile } from "../store/stored.ts";
import { isForSecrets, readBesidePlan, readSpecFile } from "./attachments.ts";
import { readPlanFolder } from "./folder.ts";
import { goalSource } from "./goal.ts";
import { oneshotSource } from "./oneshot.ts";
import { planSource } from "./plan.ts";
import { assertTasksFit, naming, type TaskSource } from "./source.ts";
import { trackerSource } from "./tracker.ts";

/** All that a plan was read from, so that it can be read again without the checkout. */
export interface PlanFiles {
  plan: Buffer;
  attached: Attachments;
}

export interface LoadedPlan {
  plan: Plan;
  files: PlanFiles;
}

interface LoadOptions {
  unordered?: boolean;
  /** In place of the file's. */
  bytes?: Buffer;
  mode?: RunMode;
  readAs?: string;
}

const sources: Record<RunMode, TaskSource> = {
  plan: planSource,
  goal: goalSource,
  oneshot: oneshotSource,
};

export function sourceOf({ plan, mode }: Pick<RunRow, "plan" | "mode">): TaskSource {
  return trackerQueryOf(plan) ? trackerSource : sources[mode];
}

/** Larger than any plan that the reader takes, which then says so itself. */
const readLimit = 256 * 1024 * 1024;

/** Reads the plan `name`, relative to `root`, with its spec files and the order kept beside it. */
export async function loadPlan(
  root: string,
  name: string,
  known: readonly Task[] = [],
  { unordered = false, bytes: given, mode = "plan", readAs }: LoadOptions = {},
): Promise<LoadedPlan> {
  const bytes = given ?? (await readPlanFile(path.resolve(root, name), sources[mode]));
  const specs = new Map<string, SpecFile>();
  const readSpec: SpecReader = (wanted) => {
    const spec = specs.get(wanted) ?? readSpecFile(root, name, wanted);
    specs.set(wanted, spec);
    return bytesOf(spec);
  };
  const beside = trackerQueryOf(name) ? { order: null, tag: null } : readBesidePlan(root, name);
  const source = sourceOf({ plan: name, mode });
  const order = unordered ? null : beside.order;
  const plan = source.read({ name, bytes, tag: beside.tag, order, readSpec, readAs }, known);
  naming(name, () => assertTasksFit(plan, known));
  return { plan, files: { plan: bytes, attached: { ...beside, specs: [...specs.values()] } } };
}

/** The plan as it was when these files were read. */
export function replayPlan(
  { plan: name, mode }: Pick<RunRow, "plan" | "mode">,
  files: PlanFiles,
  known: readonly Task[],
): LoadedPlan {
  const { specs, order, tag } = files.attached;
  const byName = new Map(specs.map((spec) => [spec.name, spec]));
  const readSpec: SpecReader = (wanted) => bytesOf(byName.get(wanted));
  return {
    plan: sourceOf({ plan: name, mode }).read(
      { name, bytes: files.plan, tag, order, readSpec },
      known,
    ),
    files,
  };
}

/** Much cheaper than reading the plan again. */
export async function isUnchanged(root: string, name: string, files: PlanFiles): Promise<boolean> {
  const { specs, ...beside } = files.attached;
  const isSame = (spec: SpecFile): boolean =>
    isDeepStrictEqual(readSpecFile(root, name, spec.name), spec);
  return (
    (await readPlanFile(path.resolve(root, name))).equals(files.plan) &&
    isDeepStrictEqual(readBesidePlan(root, name), beside) &&
    naming(name, () => specs.every(isSame))
  );
}

export async function readPlanFile(file: string, { noun, cure } = planSource): Promise<Buffer> {
  const stats = await stat(file).catch(() => null);
  try {
    if (stats === null) throw new Error("there is no such file");
    if (stats.isDirectory() && noun === planSource.noun) return await readPlanFolder(file);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (isForSecrets(await realpath(file))) throw new Error("a file of that name holds secrets");
    if (stats.size > readLimit) throw new Error("it is far too large");
    return await readFile(file);
  } catch (cause) {
    const message = `Cannot read the ${noun} ${file}: ${(cause as Error).message}.`;
    throw new PawlError("usage", message, cure, { cause });
  }
}

function bytesOf(spec: SpecFile | undefined): Uint8Array | null {
  return typeof spec?.base64 === "string" ? Buffer.from(spec.base64, "base64") : null;
}
