import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { changedFiles } from "../git/trees.ts";
import type { CheckRequest, CheckResult, RungFacts } from "../ports/runner.ts";
import { runCommand, succeeded, type Job } from "./job.ts";
import { prepare } from "./setup.ts";

export async function check(job: Job, request: CheckRequest): Promise<CheckResult> {
  const { watch, slot } = job;
  const failure = await prepare(job, request.commit);
  if (watch.signal.aborted) return { kind: "interrupted" };
  if (failure) return failure;

  const changedList = path.join(job.folder, "changed.txt");
  const changed = await changedFiles(job.git, request.parent, request.commit);
  await mkdir(job.folder, { recursive: true });
  await writeFile(changedList, changed.map((file) => `${file}\n`).join(""));
  const env = { ...job.env, PAWL_BASE: request.parent, PAWL_CHANGED: changedList };
  const copied = new Set(job.workspace.copy.map(({ to }) => to));

  const facts: RungFacts[] = [];
  for (const rung of request.rungs) {
    watch.onProgress({ type: "rung.started", rung: rung.name });
    const ran = await runCommand({ ...job, env }, rung.name, rung.run, rung.timeoutMs);
    if (ran.ending.kind === "aborted") return { kind: "interrupted" };
    const edited = (await slot.worktree.editedFiles()).filter((file) => !copied.has(file));
    facts.push({ ...ran, rung, edited });

    const passed = succeeded(ran) && edited.length === 0;
    watch.onProgress({ type: "rung.ended", rung: rung.name, passed, durationMs: ran.durationMs });
    if (!passed) break;
  }
  return { kind: "checked", facts };
}
