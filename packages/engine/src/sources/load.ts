import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { PawlError } from "@pawl/errors";
import { followOrder, PlanError, readOrder, readPlan } from "@pawl/plan";
import type { Plan, SpecReader } from "@pawl/plan";
import type { RunRow } from "../store/runs.ts";
import { goalPlan } from "./goal.ts";
import { assertTasksFit, proseOf, type RunMode } from "./prose.ts";
import { oneshotPlan } from "./oneshot.ts";
import type { Task } from "../machines/task.ts";
import {
  isForSecrets,
  orderFileOf,
  readBesidePlan,
  readSpecFile,
  type Attachments,
  type SpecFile,
} from "./attachments.ts";

/** All that a plan was read from, so that it can be read again without the checkout. */
export interface PlanFiles {
  plan: Buffer;
  attached: Attachments;
}

export interface LoadedPlan {
  plan: Plan;
  files: PlanFiles;
}

interface Reading {
  unordered?: boolean;
  /** In place of the file's. */
  bytes?: Buffer;
  mode?: RunMode;
}

/** Larger than any plan that the reader takes, which then says so itself. */
const readLimit = 256 * 1024 * 1024;

/** Reads the plan `name`, relative to `root`, with its spec files and the order kept beside it. */
export async function loadPlan(
  root: string,
  name: string,
  known: readonly Task[] = [],
  { unordered = false, bytes: given, mode = "plan" }: Reading = {},
): Promise<LoadedPlan> {
  const bytes = given ?? (await readPlanFile(path.resolve(root, name), mode));
  const specs = new Map<string, SpecFile>();
  const readSpec: SpecReader = (wanted) => {
    const spec = specs.get(wanted) ?? readSpecFile(root, name, wanted);
    specs.set(wanted, spec);
    return bytesOf(spec);
  };
  const beside = readBesidePlan(root, name);
  const plan = parseAs(mode, name, bytes, known, beside.tag, readSpec);
  naming(name, () => assertTasksFit(plan, known));
  const attached = { ...beside, specs: [...specs.values()] };
  return {
    plan: unordered || mode !== "plan" ? plan : inOrder(name, plan, beside.order),
    files: { plan: bytes, attached },
  };
}

/** The plan as it was when these files were read. */
export function replayPlan(
  { plan: name, mode }: Pick<RunRow, "plan" | "mode">,
  files: PlanFiles,
  known: readonly Task[],
): LoadedPlan {
  const { specs, order, tag } = files.attached;
  const byName = new Map(specs.map((spec) => [spec.name, spec]));
  const plan = parseAs(mode, name, files.plan, known, tag, (wanted) => bytesOf(byName.get(wanted)));
  return { plan: mode === "plan" ? inOrder(name, plan, order) : plan, files };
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

/** Tasks with no id of their own keep the one that they have in `known`. */
export function parsePlan(
  name: string,
  bytes: Uint8Array,
  known: readonly Task[],
  tag: string | null,
  readSpec?: SpecReader,
): Plan {
  const specs = known.map((task) => task.spec);
  return naming(name, () => readPlan(bytes, specs, readSpec, tag ?? undefined, name));
}

function parseAs(mode: RunMode, ...reading: Parameters<typeof parsePlan>): Plan {
  const [name, bytes, known, tag, readSpec] = reading;
  if (mode === "plan") return parsePlan(...reading);
  return naming(name, () =>
    mode === "goal"
      ? goalPlan(proseOf(bytes, name), known)
      : oneshotPlan(name, bytes, () => readPlan(bytes, [], readSpec, tag ?? undefined, name)),
  );
}

async function readPlanFile(file: string, mode?: RunMode): Promise<Buffer> {
  const stats = await stat(file).catch(() => null);
  try {
    if (stats === null) throw new Error("there is no such file");
    if (!stats.isFile()) throw new Error("it is not a file");
    if (isForSecrets(await realpath(file))) throw new Error("a file of that name holds secrets");
    if (stats.size > readLimit) throw new Error("it is far too large");
    return await readFile(file);
  } catch (cause) {
    throw new PawlError(
      "usage",
      `Cannot read the ${mode === "goal" ? "goal" : "plan"} ${file}: ${(cause as Error).message}.`,
      mode === "goal"
        ? "Write it in a file, as in `pawl run --goal GOAL.md`."
        : "Give the path of a task file, as in `pawl run prd.json`.",
      { cause },
    );
  }
}

function inOrder(name: string, plan: Plan, order: string | null): Plan {
  if (order === null) return plan;
  const file = orderFileOf(name);
  const ordered = naming(file, () => followOrder(plan, readOrder(parseOrder(order))));
  const stale = `${file} was made for other tasks, so it is not followed. Remove it, or make it again with \`pawl plan --order\`.`;
  return ordered ?? { ...plan, warnings: [...plan.warnings, stale] };
}

function parseOrder(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the text, and a link may have led to any file.
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset && ` (line ${text.slice(0, Number(offset)).split("\n").length})`;
    throw new PlanError(`It is not JSON${line ?? ""}.`, "Mend it, or remove it.");
  }
}

function bytesOf(spec: SpecFile | undefined): Uint8Array | null {
  return typeof spec?.base64 === "string" ? Buffer.from(spec.base64, "base64") : null;
}

function naming<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof PlanError)) throw cause;
    throw new PawlError("usage", `${file}: ${cause.message}`, cause.cure, { cause });
  }
}
