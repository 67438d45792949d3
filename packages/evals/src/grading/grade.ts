import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { detectSetup } from "@pawl/host/detect";
import { parseDuration } from "@pawl/plan";
import {
  findSecrets,
  freePort,
  newMarker,
  shell,
  supervise,
  type ProcessEnding,
} from "@pawl/process";
import type { EvalContext } from "../context.ts";
import type { TrialRecord } from "../record.ts";
import type { Grader } from "../suite/schema.ts";
import { BASE } from "../trial/repository.ts";
import { score, type Grade } from "./score.ts";

const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const MOST_OUTPUT = 16_000_000;

/** Runs each grader on a checkout of its own, so that none sees what another left. */
export async function grade(context: EvalContext, entry: TrialRecord): Promise<Grade[]> {
  const { git, suite, record, request } = context;
  const logs = path.join(record.logs, entry.id);
  await rm(logs, { recursive: true, force: true });
  await mkdir(logs, { recursive: true });

  const grades: Grade[] = [];
  for (const [index, grader] of suite.graders.entries()) {
    if (request.signal?.aborted) break;
    const scratch = await mkdtemp(path.join(tmpdir(), "pawl-grading-"));
    try {
      const cwd = path.join(scratch, "project");
      const source = record.repositoryOf(entry.id);
      await git.run(["clone", "-q", "--shared", "--no-checkout", source, cwd]);
      await git.at(cwd).run(["checkout", "-q", "--detach", entry.commit ?? BASE]);
      const logFile = path.join(logs, `grader-${index + 1}.log`);
      grades.push(await runGrader(context, grader, { cwd, logFile }, path.join(scratch, "report")));
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  return grades;
}

interface Checkout {
  cwd: string;
  logFile: string;
}

async function runGrader(
  context: EvalContext,
  { name, run, timeout }: Grader,
  checkout: Checkout,
  reportFile: string,
): Promise<Grade> {
  const isSetUp = await setUp(context, checkout);
  const { ending, stdout } = await runCommand(context, run, checkout, {
    timeoutMs: timeout === undefined ? null : parseDuration(timeout),
    variables: {
      PAWL_SUITE: context.suite.folder,
      PAWL_REPORT: reportFile,
      PORT: String(await freePort()),
    },
  });
  const scored = score(name, ending, [await readFile(reportFile, "utf8").catch(() => ""), stdout]);
  // A failed setup does not excuse the failures, since the agent may have broken it.
  return isSetUp ? scored : { ...scored, problem: "ran after a setup that failed" };
}

async function setUp(context: EvalContext, checkout: Checkout): Promise<boolean> {
  const { setup = (await detectSetup(checkout.cwd)).map((run) => ({ run })) } = context.config;
  for (const { run } of typeof setup === "string" ? [{ run: setup }] : setup) {
    const { ending } = await runCommand(context, run, checkout);
    if (ending.kind !== "exited" || ending.code !== 0) return false;
  }
  return true;
}

async function runCommand(
  { env, request }: EvalContext,
  command: string,
  { cwd, logFile }: Checkout,
  { variables, timeoutMs }: { variables?: Record<string, string>; timeoutMs?: number | null } = {},
): Promise<{ ending: ProcessEnding; stdout: string }> {
  let stdout = "";
  const { ending } = await supervise({
    command: shell(command),
    cwd,
    env: { ...env, CI: "true", ...variables },
    supervision: {
      marker: newMarker(),
      logFile,
      signal: request.signal ?? new AbortController().signal,
      timeoutMs: timeoutMs ?? DEFAULT_TIMEOUT_MS,
      secrets: findSecrets(env, []),
    },
    onLine(line, stream) {
      if (stream === "stdout" && stdout.length < MOST_OUTPUT) stdout += `${line}\n`;
    },
  });
  return { ending, stdout };
}
