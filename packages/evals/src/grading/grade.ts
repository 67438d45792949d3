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
import type { Bench } from "../bench.ts";
import type { TrialRecord } from "../record.ts";
import type { Grader } from "../suite/schema.ts";
import { BASE } from "../trial/repository.ts";
import { score, type Grade } from "./score.ts";

const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const MOST_OUTPUT = 16_000_000;

/** Runs each grader on a checkout of its own, so that none sees what another left. */
export async function grade(bench: Bench, entry: TrialRecord): Promise<Grade[]> {
  const { git, suite, record, request } = bench;
  const logs = path.join(record.logs, entry.id);
  await rm(logs, { recursive: true, force: true });
  await mkdir(logs, { recursive: true });

  const grades: Grade[] = [];
  for (const [index, grader] of suite.graders.entries()) {
    if (request.signal?.aborted) break;
    const scratch = await mkdtemp(path.join(tmpdir(), "pawl-grading-"));
    try {
      const cwd = path.join(scratch, "project");
      await git.run([
        "clone",
        "-q",
        "--shared",
        "--no-checkout",
        record.repositoryOf(entry.id),
        cwd,
      ]);
      await git.at(cwd).run(["checkout", "-q", "--detach", entry.commit ?? BASE]);
      const logFile = path.join(logs, `grader-${index + 1}.log`);
      grades.push(await runGrader(bench, grader, { cwd, logFile }, path.join(scratch, "report")));
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  return grades;
}

interface Place {
  cwd: string;
  logFile: string;
}

async function runGrader(
  bench: Bench,
  { name, run, timeout }: Grader,
  place: Place,
  reportFile: string,
): Promise<Grade> {
  const isSetUp = await setUp(bench, place);
  const { ending, stdout } = await runCommand(bench, run, place, {
    timeoutMs: timeout === undefined ? null : parseDuration(timeout),
    variables: {
      PAWL_SUITE: bench.suite.folder,
      PAWL_REPORT: reportFile,
      PORT: String(await freePort()),
    },
  });
  const scored = score(name, ending, [await readFile(reportFile, "utf8").catch(() => ""), stdout]);
  // The agent may have broken setup, and then the failures are its own.
  return isSetUp ? scored : { ...scored, problem: "ran after a setup that failed" };
}

async function setUp(bench: Bench, place: Place): Promise<boolean> {
  const { setup = (await detectSetup(place.cwd)).map((run) => ({ run })) } = bench.config;
  for (const { run } of typeof setup === "string" ? [{ run: setup }] : setup) {
    const { ending } = await runCommand(bench, run, place);
    if (ending.kind !== "exited" || ending.code !== 0) return false;
  }
  return true;
}

async function runCommand(
  { env, request }: Bench,
  command: string,
  { cwd, logFile }: Place,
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
